import { succeeds } from '../../core/attempt';
import type { AccountTx } from '../../core/database/database';
import { asOccurring } from './details';
import { markMissed, selectDue } from './due-occurrence';
import { readEvent } from './read-events';
import { moveOnOrEnd } from './set-aside-occurrence';
import { deleteIfNoDateMatches } from './start-occurrence';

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
