import { randomUUID } from 'node:crypto';
import { after, SECOND } from '../../../core/clock';
import { doNothing } from '../../../core/database/clauses';
import { AFTER_REFUSAL } from '../sending/attempts';
import { sharedNote } from '../planning/plan-deliveries';
import { hasCause } from '../purposes';
import { type AccountTx, type Delivery, UNSENT } from '../tables';

const TAKEN_BACK = 'Not needed so far: their mobile is being called again';
/** After a code that we do not know, the next calls get this long to show that the fault is ours. */
const WAIT_FOR_RUN = 10 * SECOND;
/** What a call to a land line has in common with the call to the mobile before it. */
const COPIED = [
  'purpose',
  'privacy',
  'occurrence_id',
  'first_occurrence_id',
  'transaction_id',
  'ignores_quiet_hours',
  'channel',
  'priority',
  'profile_id',
  'first_name',
  'last_name',
  'user_type',
  'room',
  'sender',
  'body',
  'opening',
  'closing',
  'source_body',
  'language',
  'sent_by',
] as const;
type Copied = Pick<Delivery, (typeof COPIED)[number]>;

const callsOf = (tx: AccountTx, call: Delivery) =>
  tx.selectFrom('delivery').selectAll().where(hasCause(call)).where('channel', '=', 'Voice');

/** The rows of those whose call this was, and who have a land line to fall back on. */
const withFallback = (tx: AccountTx, call: Delivery) =>
  callsOf(tx, call)
    .where(({ eb }) => eb('id', '=', call.id).or('duplicate_of', '=', call.id))
    .where('fallback', '!=', '')
    .where('is_cancelled', '=', false)
    .orderBy('position')
    .execute();

/**
 * For a call to a mobile whose failure turns out to be our fault: takes back the land lines that it led to, and answers
 * their ids. Answers undefined if one has left or serves somebody else too, as the mobile must then not be called again.
 */
export async function takeBackLandLines(tx: AccountTx, call: Delivery): Promise<string[] | undefined> {
  const people = (await withFallback(tx, call)).map(({ profile_id }) => profile_id);
  if (people.length === 0) return [];
  const landLines = callsOf(tx, call).where('method', '=', 'Land Line').where('status', '!=', 'Skipped');
  const theirs = await landLines.where('profile_id', 'in', people).forUpdate().execute();
  const ids = theirs.map(({ id }) => id);
  if (ids.length === 0) return [];
  const isUnused = ({ status, fault, duplicate_of }: Delivery) =>
    duplicate_of ? ids.includes(duplicate_of) : UNSENT.includes(status) || fault === 'account';
  const sharer = await landLines
    .where('duplicate_of', 'in', ids)
    .where('id', 'not in', ids)
    .executeTakeFirst();
  if (sharer || !theirs.every(isUnused)) return undefined;
  await tx
    .updateTable('delivery')
    .set({
      status: 'Skipped',
      note: TAKEN_BACK,
      error: '',
      fault: null,
      duplicate_of: null,
      ...AFTER_REFUSAL,
    })
    .where('id', 'in', ids)
    .execute();
  return ids;
}

/** After a call to a mobile has reached nobody or could not be made, queues the land line of each person whose call it was. */
export async function tryLandLines(tx: AccountTx, missed: Delivery): Promise<void> {
  for (const person of await withFallback(tx, missed)) {
    const shared = await callsOf(tx, missed)
      .where('destination', '=', person.fallback)
      .where('body', '=', person.body)
      .where('status', 'not in', ['Skipped', 'Duplicate'])
      .executeTakeFirst();
    const place = {
      status: shared ? ('Duplicate' as const) : ('Queued' as const),
      note: shared ? sharedNote(shared.first_name, shared.last_name) : '',
      duplicate_of: shared?.id,
      not_before: after(tx.now, missed.fault === 'unknown' ? WAIT_FOR_RUN : 0),
    };
    // One that was taken back returns to its place.
    await tx
      .updateTable('delivery')
      .set(place)
      .where(hasCause(person))
      .where('profile_id', '=', person.profile_id)
      .where('note', '=', TAKEN_BACK)
      .execute();
    await tx
      .insertInto('delivery')
      .values({
        ...(Object.fromEntries(COPIED.map((column) => [column, person[column]])) as Copied),
        id: randomUUID(),
        destination: person.fallback,
        method: 'Land Line',
        call: JSON.stringify(person.call),
        question: person.question && JSON.stringify(person.question),
        inclusion: person.inclusion && JSON.stringify(person.inclusion),
        ...place,
      })
      .onConflict(doNothing)
      .execute();
  }
}
