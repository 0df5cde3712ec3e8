import type { Channel } from '@hearthline/shared-api/events';
import type { DeliveryResult, DeliveryStatus } from '@hearthline/shared-api/reports';
import { type RawBuilder, sql } from 'kysely';
import { batchesOf } from '../../../core/paced';
import { type Delivery, isUnconfirmed, rowsById, type Whom, type Words } from '../../delivery';
import type { Occurrence } from '../../scheduling';
import { inSlices, type Read } from '../short-reads';
import type { AccountTx } from '../tables';
import { createWordsReader, type LetterForm } from '../words-reader';

const ROWS_AT_ONCE = 300;

const OWN = [
  'id',
  'profile_id',
  'first_name',
  'last_name',
  'user_type',
  'room',
  'status',
  'note',
  'destination',
  'sender',
  'method',
  'language',
  'keypress',
  'response',
] as const;
/** A Duplicate has these from the row that was really sent. */
const SHARED = ['error', 'sent_at', 'duration_seconds', 'opened_at', 'is_sandbox'] as const;

interface ResultRow extends Pick<Delivery, (typeof OWN | typeof SHARED)[number]>, Words {
  shared_status: DeliveryStatus | null;
  is_unconfirmed: boolean;
}

/** Only a translated message shows its words, so only its letter is named. */
async function selectResults(tx: AccountTx, own: RawBuilder<unknown>, order: RawBuilder<unknown>) {
  const { rows } = await sql<ResultRow>`
    select ${sql.join(OWN.map((column) => sql.ref(`own.${column}`)))},
      ${sql.join(SHARED.map((column) => sql`coalesce(${sql.ref(`shared.${column}`)}, ${sql.ref(`own.${column}`)}) as ${sql.id(column)}`))},
      own.body, own.source_body, own.source_letter_id, own.letter_values,
      case when own.source_letter_id is not null then own.letter_id end as letter_id,
      shared.status as shared_status, coalesce(${isUnconfirmed('own')} or ${isUnconfirmed('shared')}, false) as is_unconfirmed
    from ${own}
    left join lateral (select * from published.delivery where id = own.duplicate_of offset 0) shared on true
    order by ${order}`.execute(tx);
  return rows;
}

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

/** Reads the results of one channel. `form` says how a translated mail is given. */
export function createResultsReader(read: Read, occurrence: Occurrence, channel: Channel, form: LetterForm) {
  const readWords = createWordsReader(form);

  /** Each is made only when it is asked for, since a mail's words can be long. */
  async function readBatch(tx: AccountTx, own: RawBuilder<unknown>, order: RawBuilder<unknown>) {
    const rows = await selectResults(tx, own, order);
    const wordsOf = await readWords(tx, rows);
    return rows.map((row) => () => describeResult({ ...row, ...wordsOf(row) }, occurrence, channel));
  }

  return {
    /** In the order given. */
    async *of(rows: { id: string }[]): AsyncGenerator<DeliveryResult> {
      for (const batch of batchesOf(rows, ROWS_AT_ONCE)) {
        const own = rowsById(batch.map(({ id }) => id));
        for (const make of await read((tx) => readBatch(tx, own, sql`place`))) yield make();
      }
    },
    /** This keeps nothing of those that it has given. */
    async *byProfileId(): AsyncGenerator<DeliveryResult> {
      const own = (whom: Whom) =>
        sql`(select * from published.delivery where occurrence_id = ${occurrence.id} and channel = ${channel} and ${whom} offset 0) own`;
      const slices = inSlices(
        read,
        occurrence.id,
        (tx, whom) => readBatch(tx, own(whom), sql`own.profile_id, own.method`),
        [channel],
      );
      for await (const make of slices) yield make();
    },
  };
}
