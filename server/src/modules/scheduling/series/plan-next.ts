import { doNothing } from '../../../core/database/clauses';
import { addDays, momentAt } from '../../../core/wall-clock';
import { readAccount } from '../../identity';
import type { AccountTx, StoredEvent, StoredOccurrence } from '../tables';
import { datesFrom } from './rule-dates';

type Kind = Pick<StoredOccurrence, 'recipients_type'>;

/** Stores a series' first occurrence from a day on that has no row yet. The caller holds the event's lock. */
export async function planFrom(
  tx: AccountTx,
  event: StoredEvent,
  first: string,
  { recipients_type }: Kind,
): Promise<StoredOccurrence | undefined> {
  const { time_zone } = await readAccount(tx);
  let next: StoredOccurrence | undefined;
  for (const local_date of datesFrom(event, first)) {
    const due_at = momentAt(local_date, event.send_time, time_zone);
    next = await tx
      .insertInto('occurrence')
      .values({ event_id: event.id, local_date, due_at, recipients_type })
      .onConflict(doNothing)
      .returningAll()
      .executeTakeFirst();
    if (next) break;
  }
  event.next_date = next?.local_date ?? null;
  await tx.updateTable('event').set({ next_date: event.next_date }).where('id', '=', event.id).execute();
  return next;
}

/** For an occurrence that no longer simply waits. If its series had it stored ahead, the next takes its place. */
export async function moveOn(
  tx: AccountTx,
  event: StoredEvent,
  occurrence: Kind & Pick<StoredOccurrence, 'local_date'>,
): Promise<StoredOccurrence | undefined> {
  if (occurrence.local_date !== event.next_date) return undefined;
  return planFrom(tx, event, addDays(occurrence.local_date, 1), occurrence);
}
