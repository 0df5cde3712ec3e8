import type { AccountTx } from '../../core/database/database';
import { asOccurring, ownCopyOf } from './details';
import { readEvent } from './read-events';
import { moveOn } from './series/plan-next';
import { dropIfNobodys } from './start-occurrence';

/** For a restored copy: marks all that was due by now as missed, however little late. Answers how many that is. */
export async function missDueOccurrences(tx: AccountTx): Promise<number> {
  const due = tx
    .selectFrom('occurrence')
    .selectAll()
    .where('status', '=', 'Scheduled')
    .where('due_at', '<=', tx.now)
    .limit(1);
  let count = 0;
  for (let occurrence; (occurrence = await due.executeTakeFirst());) {
    const series = await readEvent(tx, occurrence.event_id, { lock: true, evenIfDeleted: true });
    const event = asOccurring(series, occurrence);
    if (!(await dropIfNobodys(tx, event, occurrence))) {
      await tx
        .updateTable('occurrence')
        .set({ status: 'Missed', ...ownCopyOf(event) })
        .where('id', '=', occurrence.id)
        .execute();
      count += 1;
    }
    await moveOn(tx, series, occurrence);
  }
  return count;
}
