import { after, HOUR } from '../../core/clock';
import type { Outbox } from '../delivery';
import { readMatcher } from './automatic/matches';
import { asOccurring, ownCopyOf, recipientsOf, recipientsTypeOf } from './details';
import { lockDue, markMissed, tellOfMiss } from './due-occurrence';
import { openPlanOf, storeBatch } from './plan-remainder';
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

/** Starts a due occurrence with its first batch of recipients. Doing it again changes nothing. */
export async function startOccurrence(tx: AccountTx, outbox: Outbox, id: number): Promise<void> {
  const due = await lockDue(tx, id);
  if (!due) return;
  const { series, occurrence } = due;
  if (isMissed(occurrence, tx.now)) return miss(tx, series, occurrence);

  const event = asOccurring(series, occurrence);
  if (await deleteIfNoDateMatches(tx, event, occurrence)) return void (await moveOn(tx, series, occurrence));
  const plan = await openPlanOf(tx, due);
  const planned_through = await storeBatch(tx, outbox, due, plan);
  const recipients_type = await recipientsTypeOf(tx, event, plan.recipients);
  await tx
    .updateTable('occurrence')
    .set({ status: 'Started', started_at: tx.now, planned_through, recipients_type, ...ownCopyOf(event) })
    .where('id', '=', id)
    .execute();
  await moveOn(tx, series, { ...occurrence, recipients_type });
}
