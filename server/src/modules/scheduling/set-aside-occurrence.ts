import { succeeds } from '../../core/attempt';
import { asOccurring } from './details';
import { lockDue, markMissed, tellOfMiss } from './due-occurrence';
import { moveOn } from './series/plan-next';
import type { AccountTx, StoredEvent, StoredOccurrence } from './tables';

/** Ends a series whose next date cannot be worked out, so that the calendar promises none. Answers whether it goes on. */
export async function moveOnOrEnd(tx: AccountTx, series: StoredEvent, occurrence: StoredOccurrence) {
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
