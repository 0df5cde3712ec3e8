import { sql } from 'kysely';
import { after, HOUR, MINUTE, SECOND } from '../../../core/clock';
import type { Fault } from '../../../providers/handover';
import type { AccountTx, Delivery } from '../tables';

/** Changes a row only while it is still in the attempt that the caller knows of. */
function endAttempt(tx: AccountTx, { id, attempts }: Delivery) {
  return tx
    .updateTable('delivery')
    .where('id', '=', id)
    .where('status', 'in', ['Sending', 'Unknown'])
    .where('attempts', '=', attempts);
}

function nextTry(tx: AccountTx, { priority, attempts }: Delivery): Date {
  const longest = priority === 0 ? 30 * SECOND : 5 * MINUTE;
  return after(tx.now, Math.min(2 ** (attempts - 1) * SECOND, longest));
}

/** Only for a message that the provider certainly does not have. */
export async function queueAgain(
  tx: AccountTx,
  delivery: Delivery,
  error: string,
  fault?: Fault,
): Promise<void> {
  await endAttempt(tx, delivery)
    .set({ status: 'Queued', not_before: nextTry(tx, delivery), check_at: null, error, fault: fault ?? null })
    .execute();
}

/** The columns of a row whose attempt the carrier refused, so that later word of that attempt counts for nothing. */
export const AFTER_REFUSAL = {
  refused_ids: sql<string[]>`array_remove(refused_ids || provider_id, null)`,
  provider_id: null,
  sent_at: null,
};

/**
 * Puts back a message whose failure was not the person's fault. One that stands back waits an hour, or for the pause to
 * end. So does an emergency that the carrier took and then refused for the account's fault, since each try is billed.
 */
export async function keepFailed(
  tx: AccountTx,
  failed: Delivery,
  fault: 'account' | 'passing',
  { standsBack = false } = {},
): Promise<void> {
  const isBilled = fault === 'account' && failed.priority === 0 && failed.provider_id !== null;
  const not_before = standsBack || isBilled ? after(tx.now, HOUR) : nextTry(tx, failed);
  await tx
    .updateTable('delivery')
    .set({ status: 'Queued', fault, not_before, ...AFTER_REFUSAL })
    .where('id', '=', failed.id)
    .execute();
}

export async function markUnknown(tx: AccountTx, delivery: Delivery, cause: string): Promise<void> {
  const error = `${cause} It may have arrived, so it was not sent again.`;
  await endAttempt(tx, delivery).set({ status: 'Unknown', check_at: null, error }).execute();
}

/** An outage must not cost a broadcast, so this Unknown is settled once the carrier answers again. */
export async function awaitCarrier(tx: AccountTx, delivery: Delivery, check_at: Date): Promise<void> {
  const error =
    'The carrier is not answering. It is being asked again, and this is sent if it never arrived.';
  await endAttempt(tx, delivery).set({ status: 'Unknown', check_at, error }).execute();
}

/** Tells reconciliation that a process is still waiting for the provider's answer. */
export async function keepInHand(tx: AccountTx, delivery: Delivery): Promise<void> {
  await endAttempt(tx, delivery)
    .where('status', '=', 'Sending')
    .set({ check_at: after(tx.now, MINUTE) })
    .execute();
}
