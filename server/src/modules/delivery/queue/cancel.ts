import type { AccountTx } from '../../../core/database/database';
import { CANCELLED } from './check-again';
import { lockQueue, lockSource } from './locks';
import { UNSENT } from '../tables';

/**
 * Counts the messages that it kept back, and the open ones: those in hand or in doubt, which may still leave but
 * are not tried again, and ringing calls, which no longer go on to a land line.
 */
export async function cancelDeliveries(
  tx: AccountTx,
  source: string,
): Promise<{ keptBack: number; open: number }> {
  await lockQueue(tx, 'alone');
  await lockSource(tx, source);
  const ofSend = tx.updateTable('delivery').where('source', '=', source);
  const rows = await ofSend
    .set({ is_cancelled: true })
    .returning(['status', 'channel', 'check_at'])
    .execute();
  const open = rows.filter(
    ({ status, channel, check_at }) =>
      status === 'Sending' ||
      (status === 'Unknown' && check_at) ||
      (status === 'Sent' && channel === 'Voice'),
  );
  const kept = await ofSend
    .set({ status: 'Skipped', note: CANCELLED, error: '' })
    .where('status', 'in', UNSENT)
    .returning('id')
    .execute();
  return { keptBack: kept.length, open: open.length };
}
