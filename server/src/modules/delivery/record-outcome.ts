import type { DeliveryStatus } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, MINUTE, SECOND } from '../../core/clock';
import type { Tx } from '../../core/database/database';
import type { ProviderReport } from '../../providers/handover';
import type { Delivery } from './tables';

// A row that was queued again can still be overtaken by word of its first attempt, which then stops the second.
const UNCONFIRMED: DeliveryStatus[] = ['Queued', 'Sending', 'Unknown'];

/** Statuses only move forward, so reports may come late, twice or in any order. */
export async function recordReport(tx: Tx, id: string, report: ProviderReport): Promise<void> {
  await tx
    .updateTable('delivery')
    .set({
      status: report.status,
      error: report.error ?? '',
      provider_id: report.providerId,
      duration_seconds: report.durationSeconds,
      sent_at: sql`claimed_at`,
    })
    .where('id', '=', id)
    .where('status', 'in', report.status === 'Sent' ? UNCONFIRMED : [...UNCONFIRMED, 'Sent'])
    .execute();
}

/** Changes a row only while it is still in the attempt that the caller knows of. */
function endAttempt(tx: Tx, { id, attempts }: Delivery) {
  return tx
    .updateTable('delivery')
    .where('id', '=', id)
    .where('status', '=', 'Sending')
    .where('attempts', '=', attempts);
}

/** Only for a message that the provider certainly does not have. */
export async function queueAgain(tx: Tx, delivery: Delivery, error: string): Promise<void> {
  const backOff = Math.min(2 ** (delivery.attempts - 1) * SECOND, 5 * MINUTE);
  await endAttempt(tx, delivery)
    .set({ status: 'Queued', not_before: after(tx.now, backOff), error })
    .execute();
}

export async function markUnknown(tx: Tx, delivery: Delivery, cause: string): Promise<void> {
  const error = `${cause} It may have arrived, so it was not sent again.`;
  await endAttempt(tx, delivery).set({ status: 'Unknown', error }).execute();
}
