import { CHANNELS } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { withPatientsVisible } from '../../../core/database/database';
import { pauseChannel } from './pauses';
import type { AccountTx } from '../tables';

const WHY_PAUSED =
  'This installation was restored from a backup. Check the calendar, and that the original has stopped.';

/** For a restored copy: pauses every channel, and gives up what may have left already. Answers how many that is. */
export async function holdDeliveries(tx: AccountTx): Promise<number> {
  for (const channel of CHANNELS) await pauseChannel(tx, channel, WHY_PAUSED, { retries: false });
  // The carrier may still be asked about these, but none is sent again and no land line follows.
  await tx
    .updateTable('delivery')
    .set({ fallback: '', is_cancelled: true })
    .where('check_at', 'is not', null)
    .execute();
  const inDoubt = await tx
    .updateTable('delivery')
    .set({
      status: 'Unknown',
      note: '',
      check_at: null,
      is_cancelled: true,
      error:
        'It was waiting when a backup was taken, and may have left since. It was not sent from the restored copy.',
    })
    .where(
      sql<boolean>`(status in ('Queued', 'Sending') or (status = 'Held' and not_before <= ${tx.now}) or (status = 'Unknown' and check_at is not null))`,
    )
    .returning('id')
    .execute();
  return inDoubt.length;
}

/** For when quiet hours change: what is held gets its last check now, and is held again if they still apply. */
export const judgeHeldAgain = (tx: AccountTx) =>
  withPatientsVisible(tx, () =>
    tx.updateTable('delivery').set({ not_before: tx.now }).where('status', '=', 'Held').execute(),
  );
