import { sql } from 'kysely';
import { CANCELLED } from './check-again';
import { lockCause, lockQueue } from './locks';
import { type Cause, hasCause } from '../purposes';
import { type AccountTx, type Delivery, UNSENT } from '../tables';

/**
 * Cancels a whole send, or one row. Counts the messages that it kept back, and the open ones: those in hand or in doubt, which may still leave but
 * are not tried again, and ringing calls, which no longer go on to a land line.
 */
export async function cancelDeliveries(
  tx: AccountTx,
  cause: Cause | Delivery,
): Promise<{ keptBack: number; open: number }> {
  await lockQueue(tx, 'alone');
  await lockCause(tx, cause);
  const ofSend = tx
    .updateTable('delivery')
    .where('id' in cause ? sql<boolean>`id = ${cause.id}` : hasCause(cause));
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

/** The same for one message of a conversation. Most have left by then, and those need not hold up the queue. */
export async function cancelDelivery(tx: AccountTx, id: string): Promise<void> {
  await tx
    .updateTable('delivery')
    .set({ is_cancelled: true })
    .where('id', '=', id)
    .where('status', '=', 'Sent')
    .execute();
  const waiting = await tx
    .selectFrom('delivery')
    .selectAll()
    .where('id', '=', id)
    .where('status', 'in', [...UNSENT, 'Sending', 'Unknown'])
    .executeTakeFirst();
  if (waiting) await cancelDeliveries(tx, waiting);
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
