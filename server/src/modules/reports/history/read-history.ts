import { type PageRequest, paginate, type Rights } from '@hearthline/shared-api';
import { describeOutcome, HAND_WAY_LABELS, type HistoryEntry } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { notFound } from '../../../core/http/refusal';
import {
  type Delivery,
  IS_UNCONFIRMED,
  outcomesById,
  policyOf,
  type Purpose,
  purposesOpenTo,
  WITH_OUTCOME,
} from '../../delivery';
import { readPeople } from '../../people';
import { letterText } from '../mail-text';
import { selectHandNotices } from '../reach/read-outcomes';
import type { AccountTx } from '../tables';
import { createWordsReader } from '../words-reader';

type Told = Omit<HistoryEntry, 'Id' | 'At' | 'Name' | 'Occurrence'>;
const present = (...remarks: (string | false | null | undefined)[]) =>
  remarks.filter((remark): remark is string => Boolean(remark));

async function readMessages(tx: AccountTx, ids: string[]) {
  const { rows } = await sql<Delivery & { own_id: string; own_note: string; is_unconfirmed: boolean }>`
    select sent.*, own.id as own_id, own.note as own_note, ${IS_UNCONFIRMED} as is_unconfirmed
    from ${outcomesById(ids)}`.execute(tx);
  const wordsOf = await createWordsReader(letterText)(tx, rows);
  return rows.map((row): [string, Told] => {
    const words = wordsOf(row);
    const attachments = row.mail?.attachments?.map(({ name }) => name).join(', ');
    return [
      row.own_id,
      {
        Channel: row.channel,
        Status: row.status,
        Outcome: describeOutcome(row.channel, row.status, row.is_sandbox, row.is_unconfirmed),
        Remarks: present(
          row.response && `Answered: ${row.response}`,
          row.error,
          row.own_note,
          row.own_id !== row.id && row.note,
          row.first_occurrence_id !== null && 'Sent again',
          Boolean(row.call?.recordingId) && 'The message is a recording',
          attachments && `Attached: ${attachments}`,
          row.opened_at && 'May have been opened',
        ),
        Destination: row.destination,
        Subject: row.mail?.subject ?? '',
        Text: words.body,
        SourceText: words.source_body,
        By: row.sent_by ?? '',
      },
    ];
  });
}

async function readHandNotices(tx: AccountTx, profileId: string) {
  const rows = await selectHandNotices(tx).where('profile_id', '=', profileId).execute();
  return rows.map(({ id, way, note, told_by }): [string, Told] => [
    `hand-${id}`,
    {
      Channel: null,
      Status: null,
      Outcome: HAND_WAY_LABELS[way],
      Remarks: present(note),
      Destination: '',
      Subject: '',
      Text: '',
      SourceText: null,
      By: told_by,
    },
  ]);
}

interface Line {
  id: string;
  at: Date;
  purpose: Purpose;
  is_message: boolean;
  name: string | null;
  occurrence: HistoryEntry['Occurrence'];
}

export async function readHistory(tx: AccountTx, reader: Rights, profileId: string, asked: PageRequest) {
  if (!(await readPeople(tx, [profileId])).has(profileId)) throw notFound(`Profile ${profileId}`);

  const lines = sql`
    select own.id::text, coalesce(sent.sent_at, own.created_at) as at, own.position, own.purpose, own.occurrence_id, true as is_message
    from ${WITH_OUTCOME} where own.profile_id = ${profileId} and own.purpose = any(${purposesOpenTo(reader)}::text[])
    union all
    select 'hand-' || id, told_at, id, 'Broadcast', occurrence_id, false
    from published.hand_notice where profile_id = ${profileId} and withdrawn_by is null`;
  const counted = await sql<{ total: number }>`select count(*) as total from (${lines}) line`.execute(tx);
  const { rows } = await sql<Line>`
    select line.*, coalesce(occurrence.details ->> 'name', event.name) as name,
      case when event.id is not null then jsonb_build_object('EventId', event.id, 'Date', local_date) end as occurrence
    from (${lines} order by at desc, position desc limit ${asked.perpage} offset ${(asked.page - 1) * asked.perpage}) line
    left join published.occurrence on occurrence.id = line.occurrence_id
    left join published.event on event.id = occurrence.event_id
    order by line.at desc, line.position desc
  `.execute(tx);

  const messageIds = rows.filter((line) => line.is_message).map(({ id }) => id);
  const told = new Map([...(await readMessages(tx, messageIds)), ...(await readHandNotices(tx, profileId))]);
  return {
    Entries: rows.flatMap(({ id, at, name, purpose, occurrence }): HistoryEntry[] => {
      const what = told.get(id);
      if (!what) return [];
      const Name = name ?? policyOf({ purpose }).label;
      return [{ Id: id, At: at.toISOString(), Name, Occurrence: occurrence, ...what }];
    }),
    Pagination: paginate(asked, counted.rows[0]?.total ?? 0),
  };
}
