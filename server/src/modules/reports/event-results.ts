import {
  type Channel,
  type ChannelSummary,
  type DeliveryResult,
  type DeliveryStatus,
  FAILED_STATUSES,
  SENT_STATUSES,
  WAITING_STATUSES,
} from '@hearthline/shared-api';
import { type InferResult, sql } from 'kysely';
import { channelsOf } from '../content';
import { isUnconfirmed, withExactWords } from '../delivery';
import { type Occurrence, progressOf } from '../scheduling';
import type { AccountTx } from './tables';

export async function summarizeResults(tx: AccountTx, occurrence: Occurrence): Promise<ChannelSummary[]> {
  const counts = await tx
    .selectFrom('published.delivery')
    .select(({ fn }) => ['channel', 'status', fn.countAll<number>().as('count')])
    .where('occurrence_id', '=', occurrence.id)
    .where('is_former_recipient', '=', false)
    .groupBy(['channel', 'status'])
    .execute();

  return channelsOf(occurrence.event.content).map((channel) => {
    const total = (...statuses: readonly DeliveryStatus[]) =>
      counts
        .filter((row) => row.channel === channel && statuses.includes(row.status))
        .reduce((sum, { count }) => sum + count, 0);
    const waiting = total(...WAITING_STATUSES);
    return {
      Channel: channel,
      Status: progressOf(occurrence.status, waiting > 0 || occurrence.planned_through !== null),
      MessagesSent: total(...SENT_STATUSES),
      MessagesFailed: total(...FAILED_STATUSES),
      Duplicate: total('Duplicate'),
      Skipped: total('Skipped'),
      Waiting: waiting,
      Unknown: total('Unknown'),
    };
  });
}

/** A Duplicate shares the outcome of the row that was really sent. */
function selectResults(tx: AccountTx, occurrence: Occurrence, channel: Channel) {
  const eitherIsUnconfirmed = sql<boolean>`coalesce(${isUnconfirmed('own')} or ${isUnconfirmed('shared')}, false)`;
  return tx
    .selectFrom('published.delivery as own')
    .leftJoin('published.delivery as shared', 'shared.id', 'own.duplicate_of')
    .select([
      'own.id',
      'own.profile_id',
      'own.first_name',
      'own.last_name',
      'own.user_type',
      'own.room',
      'own.status',
      'own.note',
      'own.destination',
      'own.sender',
      'own.method',
      'own.language',
      'own.body',
      'own.source_body',
      'own.letter_id',
      'own.source_letter_id',
      'own.letter_values',
      'own.keypress',
      'own.response',
      'shared.status as shared_status',
      eitherIsUnconfirmed.as('is_unconfirmed'),
    ])
    .select(({ fn }) => [
      fn.coalesce('shared.error', 'own.error').as('error'),
      fn.coalesce('shared.sent_at', 'own.sent_at').as('sent_at'),
      fn.coalesce('shared.duration_seconds', 'own.duration_seconds').as('duration_seconds'),
      fn.coalesce('shared.opened_at', 'own.opened_at').as('opened_at'),
      fn.coalesce('shared.is_sandbox', 'own.is_sandbox').as('is_sandbox'),
    ])
    .where('own.occurrence_id', '=', occurrence.id)
    .where('own.channel', '=', channel);
}

type ResultRow = InferResult<ReturnType<typeof selectResults>>[number];

function describeResult(row: ResultRow, occurrence: Occurrence, channel: Channel): DeliveryResult {
  const isMail = channel === 'Email';
  return {
    DeliveryId: row.id,
    EventId: occurrence.event_id,
    ProfileId: row.profile_id,
    FirstName: row.first_name,
    LastName: row.last_name,
    UserType: row.user_type,
    Room: row.room,
    Status: row.status,
    SharedStatus: row.shared_status,
    IsUnconfirmed: row.is_unconfirmed,
    Error: row.error,
    Note: row.note,
    PhoneNumber: isMail ? '' : row.destination,
    FromNumber: isMail ? '' : row.sender,
    ToEmail: isMail ? row.destination : '',
    DeliveryMethod: row.method,
    Keypress: row.keypress,
    Response: row.response,
    Opened: row.opened_at !== null,
    Translation:
      row.source_body === null
        ? null
        : { Language: row.language, Text: row.body, SourceText: row.source_body },
    DurationSeconds: row.duration_seconds,
    SentDateUTC: row.sent_at?.toISOString() ?? null,
    IsSandbox: row.is_sandbox,
  };
}

/** Only a translated message shows its words. */
async function describeResults(tx: AccountTx, rows: ResultRow[], occurrence: Occurrence, channel: Channel) {
  const wanted = rows.map((row) => (row.source_letter_id ? row : { ...row, letter_id: null }));
  return (await withExactWords(tx, wanted)).map((row) => describeResult(row, occurrence, channel));
}

export async function listChannelResults(
  tx: AccountTx,
  occurrence: Occurrence,
  channel: Channel,
  { page, perpage }: { page?: number; perpage: number },
): Promise<DeliveryResult[]> {
  const rows = await selectResults(tx, occurrence, channel)
    .orderBy(sql`own.last_name collate "und-x-icu", own.first_name collate "und-x-icu", own.position`)
    .$if(page !== undefined, (query) => query.limit(perpage).offset(((page ?? 1) - 1) * perpage))
    .execute();
  return describeResults(tx, rows, occurrence, channel);
}

/** The rows that follow one, in the order of an index, so that each batch costs the same however many there are. */
export async function readResultsAfter(
  tx: AccountTx,
  occurrence: Occurrence,
  channel: Channel,
  { last, limit }: { last?: DeliveryResult; limit: number },
): Promise<DeliveryResult[]> {
  // A send that has just been stored is not in the statistics yet, and the planner would sort all of it for each batch.
  await sql`set local enable_sort = off; set local jit = off`.execute(tx);
  const rows = await selectResults(tx, occurrence, channel)
    .where(
      sql<boolean>`(own.profile_id, own.method) > (${last?.ProfileId ?? ''}, ${last?.DeliveryMethod ?? ''})`,
    )
    .orderBy('own.profile_id')
    .orderBy('own.method')
    .limit(limit)
    .execute();
  return describeResults(tx, rows, occurrence, channel);
}
