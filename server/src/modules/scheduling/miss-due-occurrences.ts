import { succeeds } from '../../core/attempt';
import type { AccountTx } from '../../core/database/database';
import { asOccurring, ownCopyOf } from './details';
import { readEvent } from './read-events';
import { moveOnOrEnd } from './set-aside-occurrence';
import { deleteIfNoDateMatches } from './start-occurrence';

/** For a restored copy: marks all that was due by now as missed, however little late. Answers how many that is. */
export async function missDueOccurrences(tx: AccountTx): Promise<number> {
  const due = tx
    .selectFrom('occurrence')
    .selectAll()
    .where('status', '=', 'Scheduled')
    .where('due_at', '<=', tx.now)
    .limit(1);
  let count = 0;
  for (;;) {
    const occurrence = await due.executeTakeFirst();
    if (!occurrence) return count;
    const series = await readEvent(tx, occurrence.event_id, { lock: true, evenIfDeleted: true });
    const event = asOccurring(series, occurrence);
    let isDropped = false;
    // An event that cannot be worked out must not stop the restore.
    await succeeds(tx, async () => (isDropped = await deleteIfNoDateMatches(tx, event, occurrence)));
    if (!isDropped) {
      await tx
        .updateTable('occurrence')
        .set({ status: 'Missed', ...ownCopyOf(event) })
        .where('id', '=', occurrence.id)
        .execute();
      count += 1;
    }
    await moveOnOrEnd(tx, series, occurrence);
  }
}
