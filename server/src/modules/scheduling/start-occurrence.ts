import { after, HOUR } from '../../core/clock';
import type { Outbox } from '../delivery';
import { whyIncluded } from '../people';
import { readMatcher } from './automatic/matches';
import { asOccurring, ownCopyOf, recipientsOf, recipientsTypeOf } from './details';
import { lockDue, markMissed, tellOfMiss } from './due-occurrence';
import { keepHouseholds } from './households';
import { keepOnDemand } from './on-demand/messages';
import { planEvent } from './plan-event';
import { readFirstSend } from './resend/linked-sends';
import { planResend, readIncluded } from './resend/plan-resend';
import { moveOn } from './series/plan-next';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

const MISSED_AFTER = 2 * HOUR;

const isMissed = ({ due_at }: StoredOccurrence, now: Date) => after(due_at, MISSED_AFTER) < now;

/** Deletes an automatic event's occurrence when no member's date falls on it. */
export async function deleteIfNoDateMatches(
  tx: AccountTx,
  event: StoredEvent,
  { id, local_date }: StoredOccurrence,
) {
  if (!event.automatic) return false;
  if ((await readMatcher(tx, event.automatic, recipientsOf(event))).on(local_date).length > 0) return false;
  await tx.deleteFrom('occurrence').where('id', '=', id).execute();
  return true;
}

/** Marks an occurrence missed, with all that its series has missed since, and tells of them once. */
async function miss(tx: AccountTx, series: StoredEvent, first: StoredOccurrence): Promise<void> {
  const missed = [];
  for (
    let one: StoredOccurrence | undefined = first;
    one && isMissed(one, tx.now);
    one = await moveOn(tx, series, one)
  ) {
    const event = asOccurring(series, one);
    if (await deleteIfNoDateMatches(tx, event, one)) continue;
    await markMissed(tx, event, one);
    missed.push(one);
  }
  if (!missed[0]) return;
  const more = missed.length > 1 ? ` The same goes for ${missed.length - 1} more of its dates.` : '';
  const why = `when Hearthline was not running. It was over two hours late, so nobody got it.${more} Send it again if it still matters.`;
  const details = more ? { occurrences: missed.length } : {};
  await tellOfMiss(tx, asOccurring(series, first), missed[0], why, details);
}

/** Resolves the recipients of a due occurrence and writes its delivery rows. Doing it again changes nothing. */
export async function startOccurrence(tx: AccountTx, outbox: Pick<Outbox, 'add'>, id: number): Promise<void> {
  const due = await lockDue(tx, id);
  if (!due) return;
  const { series, occurrence } = due;
  if (isMissed(occurrence, tx.now)) return miss(tx, series, occurrence);

  const event = asOccurring(series, occurrence);
  if (await deleteIfNoDateMatches(tx, event, occurrence)) return void (await moveOn(tx, series, occurrence));
  const { policy, contacts, planned, onDemand } = event.resend_of
    ? await planResend(
        tx,
        await readFirstSend(tx, { ...occurrence, status: 'Scheduled', is_waiting: false, series, event }),
        event,
      )
    : await planEvent(tx, event, occurrence.due_at, tx.now);
  const profileIds = contacts.map(({ profileId }) => profileId);
  const inclusions = event.resend_of
    ? new Map((await readIncluded(tx, event.resend_of)).map((row) => [row.profile_id, row.inclusion]))
    : await whyIncluded(tx, recipientsOf(event), profileIds);
  await outbox.add(
    tx,
    {
      policy,
      cause: { occurrence_id: id, first_occurrence_id: event.resend_of },
      ignoresQuietHours: event.ignores_quiet_hours,
      language: event.source_language,
      sentBy: event.created_by,
    },
    planned.map((row) => ({ ...row, inclusion: inclusions.get(row.contact.profileId) })),
  );
  await keepHouseholds(tx, id, event.automatic ? [] : event.group_ids, contacts, inclusions);
  await keepOnDemand(tx, id, event.source_language, onDemand);
  const recipients_type = recipientsTypeOf(contacts);
  await tx
    .updateTable('occurrence')
    .set({ status: 'Started', recipients_type, ...ownCopyOf(event) })
    .where('id', '=', id)
    .execute();
  await moveOn(tx, series, { ...occurrence, recipients_type });
}
