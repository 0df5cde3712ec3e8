import { succeeds } from '../../core/attempt';
import { withinAccount } from '../../core/database/database';
import { storeDeliveries } from '../delivery';
import { asOccurring } from './details';
import { lockDue, markMissed, selectDue, tellOfMiss } from './due-occurrence';
import { lockUnplanned, planRemainder } from './plan-remainder';
import { HAS_REMAINDER } from './progress';
import { readEvent } from './read-events';
import { moveOn } from './series/plan-next';
import { deleteIfNoDateMatches } from './start-occurrence';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

/** Ends a series whose next date cannot be worked out, so that the calendar promises none. Answers whether it goes on. */
async function moveOnOrEnd(tx: AccountTx, series: StoredEvent, occurrence: StoredOccurrence) {
  if (await succeeds(tx, () => moveOn(tx, series, occurrence))) return true;
  await tx.updateTable('event').set({ next_date: null }).where('id', '=', series.id).execute();
  return false;
}

/** Marks as missed a due occurrence that could not be started, and tells its sender and the Admins. */
export async function setAsideOccurrence(tx: AccountTx, id: number): Promise<void> {
  const due = await lockDue(tx, id);
  if (!due) return;
  const { series, occurrence } = due;
  const event = asOccurring(series, occurrence);
  await markMissed(tx, event, occurrence);
  const ending = (await moveOnOrEnd(tx, series, occurrence)) ? '' : ' Its later dates will not go either.';
  const why = `but Hearthline failed each time that it tried to prepare it, so nobody got it.${ending} If it still matters, write it anew or reach people another way. Whoever runs Hearthline for you can find the cause in its log.`;
  await tellOfMiss(tx, event, occurrence, why, { cause: 'It could not be prepared' });
}

/**
 * For a send that has begun, and whose next batch keeps failing. It stays Sending, and is tried again now and then. Its
 * sender and the Admins are told once.
 */
export async function setAsideRemainder(tx: AccountTx, id: number): Promise<void> {
  const started = await lockUnplanned(tx, id);
  if (!started) return;
  const { series, occurrence } = started;
  await tx.updateTable('occurrence').set({ planning_failed_at: tx.now }).where('id', '=', id).execute();
  if (occurrence.planning_failed_at || occurrence.status !== 'Started') return;
  const why = `but Hearthline failed partway through its recipients, so only those in its results have it so far. It keeps trying the others. If they cannot wait, cancel it and reach them another way. Whoever runs Hearthline for you can find the cause in its log.`;
  await tellOfMiss(tx, asOccurring(series, occurrence), occurrence, why, {
    cause: 'It could be prepared only in part',
  });
}

/** For a restored copy, before its queue is held: gives every recipient of a send that had begun the rows that they had then. */
export async function planEveryRemainder(tx: AccountTx): Promise<void> {
  const begun = tx.selectFrom('occurrence').select(['id', 'started_at']).where(HAS_REMAINDER);
  for (const { id, started_at } of await begun.execute()) {
    const plan = () => planRemainder(tx, { add: storeDeliveries }, id);
    if (!(await succeeds(tx, () => withinAccount(tx, tx.accountId, plan, started_at ?? tx.now))))
      await tx.updateTable('occurrence').set({ status: 'Cancelled' }).where('id', '=', id).execute();
  }
}

/** For a restored copy: marks all that was due by now as missed, however little late. Answers how many that is. */
export async function missDueOccurrences(tx: AccountTx): Promise<number> {
  let count = 0;
  for (;;) {
    const occurrence = await selectDue(tx).limit(1).executeTakeFirst();
    if (!occurrence) return count;
    const series = await readEvent(tx, occurrence.event_id, { lock: true, evenIfDeleted: true });
    const event = asOccurring(series, occurrence);
    let isDropped = false;
    // An event that cannot be worked out must not stop the restore.
    await succeeds(tx, async () => (isDropped = await deleteIfNoDateMatches(tx, event, occurrence)));
    if (!isDropped) {
      await markMissed(tx, event, occurrence);
      count += 1;
    }
    await moveOnOrEnd(tx, series, occurrence);
  }
}
