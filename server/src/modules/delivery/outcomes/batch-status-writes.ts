import { sql } from 'kysely';
import { after } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import { givingWay } from '../../../core/database/give-way';
import type { ProviderReport } from '../../../providers/handover';
import { forgetFailures, isKnownToFail } from '../../people';
import { FIRST_CHECK_AFTER, NOT_YET_SENT } from './record-outcome';

/** Reports wait this long for others to share their transaction. */
const GATHER_MS = 10;
const MOST_AT_ONCE = 500;

interface StatusWrite {
  id: string;
  report: ProviderReport;
  settle(isRecorded: boolean): void;
}

/**
 * What `recordReport` does with a message that was sent or delivered, for many rows in one statement. It passes over a
 * row that is locked, since waiting with others in hand could deadlock with a cancel, one whose channel is paused, and a mail that
 * needs its earlier bounces weighed.
 */
async function recordTogether(tx: Tx, batch: StatusWrite[]): Promise<Set<StatusWrite>> {
  const furthest = new Map<string, ProviderReport>();
  for (const { id, report } of batch) if (furthest.get(id)?.status !== 'Delivered') furthest.set(id, report);
  const reports = [...furthest.values()];
  const { rows } = await sql<{ id: string }>`
    with reported as materialized (
      select told.* from unnest(
        ${[...furthest.keys()]}::uuid[],
        ${reports.map(({ status }) => status)}::text[],
        ${reports.map(({ providerId }) => providerId ?? null)}::text[]
      ) told (id, status, provider_id)
      cross join lateral (select account_id, channel, destination from delivery where id = told.id for update skip locked) own
      where (own.account_id, own.channel) not in (select account_id, channel from account_channel where paused_at is not null)
        and (own.channel = 'SMS' or told.status = 'Sent')
        and (own.channel <> 'Email' or not ${isKnownToFail(sql`own.account_id`, 'Email', sql`own.destination`)})
    ), changed as (
      update delivery set
        status = reported.status, note = '', error = '', fault = null, sent_at = claimed_at,
        provider_id = coalesce(reported.provider_id, delivery.provider_id),
        check_at = case when reported.status = 'Sent' and channel <> 'Email' then ${after(tx.now, FIRST_CHECK_AFTER)}::timestamptz end
      from reported
      where delivery.id = any(array(select id from reported)) and delivery.id = reported.id and attempts > 0
        and not coalesce(reported.provider_id = any(refused_ids), false)
        and (delivery.status = any(${NOT_YET_SENT}::text[]) or (delivery.status = 'Sent' and reported.status <> 'Sent'))
      returning account_id, destination, delivery.status
    ), mended as (${forgetFailures(sql`select account_id, 'SMS', destination from changed where status = 'Delivered'`)})
    select id from reported
  `.execute(tx);
  const recorded = new Set(rows.map(({ id }) => id));
  // Of two attempts at one message, only one was recorded here.
  return new Set(
    batch.filter(({ id, report }) => recorded.has(id) && report.providerId === furthest.get(id)?.providerId),
  );
}

/** Nearly every report says that a message was sent or delivered, and a transaction for each would limit the rate. */
export function batchStatusWrites({ database, log }: Context) {
  const waiting: StatusWrite[] = [];
  let isDue = false;

  async function write() {
    const batch = waiting.splice(0, MOST_AT_ONCE);
    const recorded = await givingWay(() => database.acrossAccounts((tx) => recordTogether(tx, batch))).catch(
      (error: unknown) => void log.warn(error, 'Outcomes could not be recorded together'),
    );
    for (const reported of batch) reported.settle(recorded?.has(reported) ?? false);
    isDue = false;
    writeSoon();
  }

  function writeSoon() {
    if (isDue || waiting.length === 0) return;
    isDue = true;
    setTimeout(() => void write(), GATHER_MS);
  }

  /** Resolves with true once the report is committed, and with false if the caller must record it. */
  return async function writeStatus(id: string, report: ProviderReport): Promise<boolean> {
    if (report.status !== 'Sent' && report.status !== 'Delivered') return false;
    return new Promise((settle) => {
      waiting.push({ id, report, settle });
      writeSoon();
    });
  };
}
export type WriteStatus = ReturnType<typeof batchStatusWrites>;
