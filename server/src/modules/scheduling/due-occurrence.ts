import moment from 'moment-timezone';
import { HEARTHLINE, recordAudit } from '../audit';
import { readAccount, tellAdmins } from '../identity';
import { ownCopyOf } from './details';
import { readEvent } from './read-events';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

export const selectDue = (tx: AccountTx) =>
  tx.selectFrom('occurrence').selectAll().where('status', '=', 'Scheduled').where('due_at', '<=', tx.now);

/** An occurrence that is due, with its event locked. */
export async function lockDue(tx: AccountTx, id: number) {
  const due = selectDue(tx).where('id', '=', id);
  const { event_id } = (await due.executeTakeFirst()) ?? {};
  if (!event_id) return undefined;
  const series = await readEvent(tx, event_id, { lock: true, evenIfDeleted: true });
  // It may have been started or changed while this waited for the lock.
  const occurrence = await due.executeTakeFirst();
  return occurrence && { series, occurrence };
}

export const markMissed = (tx: AccountTx, event: StoredEvent, { id }: StoredOccurrence) =>
  tx
    .updateTable('occurrence')
    .set({ status: 'Missed', ...ownCopyOf(event) })
    .where('id', '=', id)
    .execute();

/** Tells the sender and the Admins. `why` goes on from the time at which it was due. */
export async function tellOfMiss(
  tx: AccountTx,
  event: StoredEvent,
  occurrence: StoredOccurrence,
  why: string,
  details: Record<string, unknown>,
) {
  const due = moment.tz(occurrence.due_at, (await readAccount(tx)).time_zone).format('M/D/YYYY h:mm A');
  await recordAudit(tx, HEARTHLINE, { action: 'event.missed', subject: event.id, details });
  const notice = {
    subject: 'A message was not sent',
    text: `"${event.name}" was due at ${due}, ${why}`,
    path: `/events/${event.id}/results/${occurrence.local_date}`,
  };
  await tellAdmins(tx, notice, event.author_id);
}
