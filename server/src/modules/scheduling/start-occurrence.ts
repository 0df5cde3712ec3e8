import moment from 'moment-timezone';
import { after, HOUR } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import { recordAudit } from '../audit';
import type { Outbox } from '../delivery';
import { readAccount, tellAdmins } from '../identity';
import { whyIncluded } from '../people';
import { readMatcher } from './automatic/matches';
import { asOccurring, ownCopyOf, recipientsOf } from './details';
import { keepHouseholds } from './households';
import { keepOnDemand } from './on-demand/messages';
import { planEvent } from './plan-event';
import { readEvent } from './read-events';
import { recipientsTypeOf } from './recipients-type';
import { readFirstSend } from './resend/linked-sends';
import { planResend, readIncluded } from './resend/plan-resend';
import { moveOn } from './series/plan-next';
import type { StoredEvent, StoredOccurrence } from './tables';

const MISSED_AFTER = 2 * HOUR;

const isMissed = ({ due_at }: StoredOccurrence, now: Date) => after(due_at, MISSED_AFTER) < now;

async function tellOfMisses(tx: AccountTx, event: StoredEvent, [first, ...later]: StoredOccurrence[]) {
  if (!first) return;
  const due = moment.tz(first.due_at, (await readAccount(tx)).time_zone).format('M/D/YYYY h:mm A');
  const details = later.length > 0 ? { occurrences: later.length + 1 } : {};
  await recordAudit(tx, { userName: 'Hearthline' }, { action: 'event.missed', subject: event.id, details });
  const more = later.length > 0 ? ` The same goes for ${later.length} more of its dates.` : '';
  const notice = {
    subject: 'A message was not sent',
    text: `"${event.name}" was due at ${due}, when Hearthline was not running. It was over two hours late, so nobody got it.${more} Send it again if it still matters.`,
    path: `/events/${event.id}/results/${first.local_date}`,
  };
  await tellAdmins(tx, notice, event.author_id);
}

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
    await tx
      .updateTable('occurrence')
      .set({ status: 'Missed', ...ownCopyOf(event) })
      .where('id', '=', one.id)
      .execute();
    missed.push(one);
  }
  await tellOfMisses(tx, asOccurring(series, first), missed);
}

/** Resolves the recipients of a due occurrence and writes its delivery rows. Doing it again changes nothing. */
export async function startOccurrence(tx: AccountTx, outbox: Pick<Outbox, 'add'>, id: number): Promise<void> {
  const due = tx
    .selectFrom('occurrence')
    .selectAll()
    .where('id', '=', id)
    .where('status', '=', 'Scheduled')
    .where('due_at', '<=', tx.now);
  const { event_id } = (await due.executeTakeFirst()) ?? {};
  if (!event_id) return;
  const series = await readEvent(tx, event_id, { lock: true, evenIfDeleted: true });
  // It may have been changed while this waited for the lock.
  const occurrence = await due.executeTakeFirst();
  if (!occurrence) return;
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
  const inclusions = event.resend_of
    ? new Map((await readIncluded(tx, event.resend_of)).map((row) => [row.profile_id, row.inclusion]))
    : await whyIncluded(
        tx,
        recipientsOf(event),
        contacts.map(({ profileId }) => profileId),
      );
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
