import { type DeliveryStatus, FAILED_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { after, MINUTE } from '../../../core/clock';
import { hasRows } from '../../../core/database/read-rows';
import type { Fault, ProviderReport } from '../../../providers/handover';
import { noteDestination, recordStop } from '../../people';
import { keepFailed } from '../sending/attempts';
import { weighEvidence } from './call-evidence';
import { tryLandLines } from './land-line';
import { callSooner } from '../queue/call-rounds';
import { lockCause, lockFailures } from '../queue/locks';
import { pauseChannel } from '../queue/pauses';
import type { AccountTx, Delivery } from '../tables';
import { keepIfRun } from './unknown-codes';

// A row that was queued again can still be overtaken by word of its first attempt, which then stops the second.
export const NOT_YET_SENT: DeliveryStatus[] = ['Queued', 'Held', 'Sending', 'Unknown', 'Skipped'];
export const FIRST_CHECK_AFTER = 2 * MINUTE;

/** A failure for one of these says nothing of the person, so it uses no land line and marks no contact. */
export const OUR_FAULTS: readonly Fault[] = ['account', 'sender', 'message', 'passing'];
/** How often a message that the carrier takes and then drops for a passing cause is sent again. */
const MOST_RESENDS = 5;

/** Acts on a failure by whose fault it is. */
async function afterFailure(tx: AccountTx, failed: Delivery, earlierCode: number | null): Promise<void> {
  const { channel, destination, fault, error, provider_id, refused_ids } = failed;
  if (fault !== 'passing') await callSooner(tx, failed);
  if (fault === 'destination') await noteDestination(tx, failed, error);
  if (fault === 'stopped') await recordStop(tx, destination, 'Carrier');
  if (fault === 'passing' && refused_ids.length < MOST_RESENDS) await keepFailed(tx, failed, fault);
  if (fault === 'account') {
    await pauseChannel(tx, channel, error, { retries: provider_id === null });
    await keepFailed(tx, failed, fault);
  }
  if (fault === 'unknown' && (await keepIfRun(tx, failed, earlierCode))) return;
  if (channel === 'Voice' && !(fault && OUR_FAULTS.includes(fault))) await tryLandLines(tx, failed);
}

/** Where bounces are not read, a mail that is accepted disproves a refusal at the door, but not an earlier bounce. */
async function showsItWorks(tx: AccountTx, sent: Delivery): Promise<boolean> {
  if (sent.channel !== 'Email') return sent.status !== 'Sent';
  if (sent.has_bounce_address) return true;
  const bounced = tx
    .selectFrom('delivery')
    .where('destination', '=', sent.destination)
    .where('fault', '=', 'destination')
    .where('provider_id', 'is not', null);
  return !(await hasRows(bounced));
}

/** Statuses only move forward, so reports may come late, twice or in any order. See also `batch-status-writes.ts`. */
export async function recordReport(tx: AccountTx, delivery: Delivery, told: ProviderReport): Promise<void> {
  const { id, channel } = delivery;
  if (told.fault === 'unknown') await lockFailures(tx, channel);
  if (channel === 'Voice' && told.status !== 'Sent') await lockCause(tx, delivery);
  const before = await tx
    .selectFrom('delivery')
    .selectAll()
    .where('id', '=', id)
    .where('attempts', '>', 0)
    .where('status', 'in', [...NOT_YET_SENT, ...(told.status === 'Sent' ? [] : ['Sent' as const])])
    .forUpdate()
    .executeTakeFirst();
  if (!before || before.refused_ids.includes(told.providerId ?? '')) return;

  const report = await weighEvidence(tx, before, told);
  const { status } = report;
  const changed = await tx
    .updateTable('delivery')
    .set({
      status,
      note: '',
      error: report.error ?? '',
      fault: report.fault ?? null,
      error_code: report.code,
      provider_id: report.providerId,
      duration_seconds: report.durationSeconds,
      sent_at: sql`claimed_at`,
      check_at: status === 'Sent' && channel !== 'Email' ? after(tx.now, FIRST_CHECK_AFTER) : null,
    })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  if (FAILED_STATUSES.includes(status)) await afterFailure(tx, changed, before.error_code);
  else if (await showsItWorks(tx, changed)) await noteDestination(tx, changed);
}
