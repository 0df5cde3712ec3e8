import { CANCELLED } from './check-again';
import { lockCause, lockQueue } from './locks';
import { type Cause, hasCause } from '../purposes';
import { type AccountTx, UNSENT } from '../tables';

/**
 * Counts the messages that it kept back, and the open ones: those in hand or in doubt, which may still leave but
 * are not tried again, and ringing calls, which no longer go on to a land line.
 */
export async function cancelDeliveries(
  tx: AccountTx,
  cause: Cause,
): Promise<{ keptBack: number; open: number }> {
  await lockQueue(tx, 'alone');
  await lockCause(tx, cause);
  const ofSend = tx.updateTable('delivery').where(hasCause(cause));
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

/** The same for one message of a conversation. It changes one row, so it need not hold up the queue. */
export async function cancelDelivery(tx: AccountTx, id: string): Promise<void> {
  const row = tx.updateTable('delivery').where('id', '=', id);
  await row
    .set({ is_cancelled: true })
    .where('status', 'in', [...UNSENT, 'Sending', 'Unknown', 'Sent'])
    .execute();
  await row.set({ status: 'Skipped', note: CANCELLED, error: '' }).where('status', 'in', UNSENT).execute();
}

/** Keeps a message that has not left from leaving before this time. */
export async function postponeDelivery(tx: AccountTx, id: string, until: Date): Promise<void> {
  await tx
    .updateTable('delivery')
    .set({ status: 'Held', not_before: until })
    .where('id', '=', id)
    .where(({ eb }) => eb('status', '=', 'Queued').or('not_before', '<', until))
    .where('status', 'in', UNSENT)
    .execute();
}
