import { type DeliveryStatus, FAILED_STATUSES } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, MINUTE, SECOND } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import type { ProviderReport } from '../../providers/handover';
import { noteDestination, recordStop } from '../people';
import { tryLandLines } from './land-line';
import { lockSource } from './locks';
import { pauseChannel } from './pauses';
import type { Delivery } from './tables';

// A row that was queued again can still be overtaken by word of its first attempt, which then stops the second.
export const NOT_YET_SENT: DeliveryStatus[] = ['Queued', 'Held', 'Sending', 'Unknown', 'Skipped'];
export const FIRST_CHECK_AFTER = 2 * MINUTE;

/** What an outcome teaches about the number, the address or the account. */
async function learnFrom(
  tx: AccountTx,
  { channel, destination }: Delivery,
  report: ProviderReport,
): Promise<void> {
  const { status, fault, error = '' } = report;
  const gotThrough =
    ['Delivered', 'Answered', 'Voicemail'].includes(status) || (status === 'Sent' && channel === 'Email');
  if (gotThrough) await noteDestination(tx, channel, destination);
  if (fault === 'destination') await noteDestination(tx, channel, destination, error);
  if (fault === 'stopped') await recordStop(tx, destination, 'Carrier');
  if (fault === 'account') await pauseChannel(tx, channel, error, false);
}

/** Statuses only move forward, so reports may come late, twice or in any order. See also `good-news.ts`. */
export async function recordReport(
  tx: AccountTx,
  { id, channel, source }: Pick<Delivery, 'id' | 'channel' | 'source'>,
  report: ProviderReport,
): Promise<void> {
  const { status } = report;
  const isMissedCall = channel === 'Voice' && FAILED_STATUSES.includes(status);
  if (isMissedCall) await lockSource(tx, source);
  const changed = await tx
    .updateTable('delivery')
    .set({
      // A slow hello passes for a machine, but no machine presses a key.
      status:
        status === 'Voicemail'
          ? sql`case when keypress is null then 'Voicemail' else 'Answered' end`
          : status,
      note: '',
      error: report.error ?? '',
      provider_id: report.providerId,
      duration_seconds: report.durationSeconds,
      sent_at: sql`claimed_at`,
      check_at: status === 'Sent' && channel !== 'Email' ? after(tx.now, FIRST_CHECK_AFTER) : null,
    })
    .where('id', '=', id)
    .where('attempts', '>', 0)
    .where('status', 'in', [...NOT_YET_SENT, ...(status === 'Sent' ? [] : ['Sent' as const])])
    .returningAll()
    .executeTakeFirst();
  if (!changed) return;
  await learnFrom(tx, changed, report);
  if (isMissedCall) await tryLandLines(tx, changed);
}

/** Changes a row only while it is still in the attempt that the caller knows of. */
function endAttempt(tx: AccountTx, { id, attempts }: Delivery) {
  return tx
    .updateTable('delivery')
    .where('id', '=', id)
    .where('status', 'in', ['Sending', 'Unknown'])
    .where('attempts', '=', attempts);
}

/** Only for a message that the provider certainly does not have. */
export async function queueAgain(tx: AccountTx, delivery: Delivery, error: string): Promise<void> {
  const longest = delivery.priority === 0 ? 30 * SECOND : 5 * MINUTE;
  const backOff = Math.min(2 ** (delivery.attempts - 1) * SECOND, longest);
  await endAttempt(tx, delivery)
    .set({ status: 'Queued', not_before: after(tx.now, backOff), check_at: null, error })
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
