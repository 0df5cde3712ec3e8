import type { AccountTx } from '../../core/database/database';
import { CANCELLED } from './check-again';
import { lockQueue, lockSource } from './locks';
import { UNSENT } from './tables';

/** Resolves with the number of messages that it kept back. One in hand may still leave, but is not tried again. */
export async function cancelDeliveries(tx: AccountTx, source: string): Promise<number> {
  await lockSource(tx, source);
  await lockQueue(tx, 'alone');
  const ofSend = tx.updateTable('delivery').where('source', '=', source);
  await ofSend.set({ is_cancelled: true }).execute();
  const kept = await ofSend
    .set({ status: 'Skipped', note: CANCELLED, error: '' })
    .where('status', 'in', UNSENT)
    .returning('id')
    .execute();
  return kept.length;
}
