import type { DeliveryStatus } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { after } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import { givingWay } from '../../../core/database/give-way';
import type { ProviderReport } from '../../../providers/handover';
import { forgetFailures, isKnownToFail } from '../../people';
import { weighEvidence } from './call-evidence';
import { FIRST_CHECK_AFTER, NOT_YET_SENT } from './record-outcome';

/** Reports wait this long for others to share their transaction, and longer while many are coming. */
const GATHER_MS = { quiet: 5, busy: 50 };
const BUSY_FROM = 4;
const MOST_AT_ONCE = 500;

interface StatusWrite {
  id: string;
  report: ProviderReport;
  settle(isRecorded: boolean): void;
}

const GOOD_NEWS: DeliveryStatus[] = ['Sent', 'Delivered', 'Answered', 'Voicemail'];

/** Of the calls that were picked up, keeps those that were heard. The others may lead to a land line. */
async function weighCalls(tx: Tx, reports: Map<string, ProviderReport>): Promise<void> {
  const ids = [...reports]
    .filter(([, { status }]) => status === 'Answered' || status === 'Voicemail')
    .map(([id]) => id);
  if (ids.length === 0) return;
  const calls = await tx
    .selectFrom('delivery')
    .selectAll()
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .execute();
  for (const call of calls) {
    const told = reports.get(call.id);
    const weighed = told && (await weighEvidence(tx, call, told));
    if (weighed && GOOD_NEWS.includes(weighed.status)) reports.set(call.id, weighed);
    else reports.delete(call.id);
  }
}

/**
 * What `recordReport` does with good news, for many rows in one statement. It passes over a row that is locked, since
 * waiting with others in hand could deadlock with a cancel. So it does one whose channel is paused, a mail whose earlier
 * bounces must be weighed, and a voicemail during which a key was pressed just now.
 */
async function recordTogether(tx: Tx, batch: StatusWrite[]): Promise<Set<StatusWrite>> {
  const furthest = new Map<string, ProviderReport>();
  for (const { id, report } of batch)
    if ((furthest.get(id)?.status ?? 'Sent') === 'Sent') furthest.set(id, report);
  await weighCalls(tx, furthest);
  const reports = [...furthest.values()];
  const { rows } = await sql<{ id: string }>`
    with reported as materialized (
      select told.* from unnest(
        ${[...furthest.keys()]}::uuid[],
        ${reports.map(({ status }) => status)}::text[],
        ${reports.map(({ providerId }) => providerId ?? null)}::text[],
        ${reports.map(({ durationSeconds }) => durationSeconds ?? null)}::integer[]
      ) told (id, status, provider_id, seconds)
      cross join lateral (select account_id, channel, destination, is_key_pressed from delivery where id = told.id for update skip locked) own
      where (own.account_id, own.channel) not in (select account_id, channel from account_channel where paused_at is not null)
        and not (told.status = 'Voicemail' and own.is_key_pressed)
        and (own.channel <> 'Email' or not ${isKnownToFail(sql`own.account_id`, 'Email', sql`own.destination`)})
    ), changed as (
      update delivery set
        status = reported.status, note = '', error = '', fault = null, sent_at = claimed_at,
        duration_seconds = coalesce(reported.seconds, duration_seconds),
        provider_id = coalesce(reported.provider_id, delivery.provider_id),
        check_at = case when reported.status = 'Sent' and channel <> 'Email' then ${after(tx.now, FIRST_CHECK_AFTER)}::timestamptz end
      from reported
      where delivery.id = any(array(select id from reported)) and delivery.id = reported.id and attempts > 0
        and not coalesce(reported.provider_id = any(refused_ids), false)
        and (delivery.status = any(${NOT_YET_SENT}::text[]) or (delivery.status = 'Sent' and reported.status <> 'Sent'))
      returning account_id, channel, destination, delivery.status
    ), mended as (${forgetFailures(sql`select account_id, channel, destination from changed where status <> 'Sent'`)})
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
  let busyUntil = 0;

  async function write() {
    const batch = waiting.splice(0, MOST_AT_ONCE);
    const recorded = await givingWay(() => database.acrossAccounts((tx) => recordTogether(tx, batch))).catch(
      (error: unknown) => void log.warn(error, 'Outcomes could not be recorded together'),
    );
    for (const reported of batch) reported.settle(recorded?.has(reported) ?? false);
    if (batch.length >= BUSY_FROM) busyUntil = performance.now() + GATHER_MS.busy;
    isDue = false;
    writeSoon();
  }

  function writeSoon() {
    if (isDue || waiting.length === 0) return;
    isDue = true;
    setTimeout(() => void write(), performance.now() < busyUntil ? GATHER_MS.busy : GATHER_MS.quiet);
  }

  /** Resolves with true once the report is committed, and with false if the caller must record it. */
  return async function writeStatus(id: string, report: ProviderReport): Promise<boolean> {
    if (!GOOD_NEWS.includes(report.status)) return false;
    return new Promise((settle) => {
      waiting.push({ id, report, settle });
      writeSoon();
    });
  };
}
export type WriteStatus = ReturnType<typeof batchStatusWrites>;
