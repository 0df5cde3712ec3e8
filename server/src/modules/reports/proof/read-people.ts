import { formatPhone } from '@hearthline/shared-api';
import {
  describeOutcome,
  HAND_WAY_LABELS,
  type ProofAttempt,
  type ProofPerson,
  WAITING_STATUSES,
} from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { type Delivery, IS_REACHED, IS_UNCONFIRMED, rowsOfSends } from '../../delivery';
import { readHandNotices, readRecipients } from '../reach/read-outcomes';
import { oneOf } from '../short-reads';
import type { AccountTx } from '../tables';
import type { Wordings } from './read-wordings';

type Own = 'id' | 'profile_id' | 'first_name' | 'last_name' | 'user_type' | 'channel' | 'destination';
type Outcome = 'status' | 'error' | 'sent_at' | 'response' | 'is_sandbox';

interface Row extends Pick<Delivery, Own | 'method' | 'note' | Outcome> {
  is_resend: boolean;
  is_reached: boolean;
  is_unconfirmed: boolean;
  /** The same for rows that have the same words. */
  words: string;
  /** The order in which new words are numbered. */
  rank: number;
}

const mayHaveLeft = ({ status }: Row) => status !== 'Skipped' && !WAITING_STATUSES.includes(status);

const attemptOf = (row: Row, Wording: number | null): ProofAttempt => ({
  How: describeOutcome(row.channel, row.status, row.is_sandbox, row.is_unconfirmed),
  To:
    row.channel === 'Email'
      ? row.destination
      : [formatPhone(row.destination), row.method.toLowerCase()].filter(Boolean).join(', '),
  AtUtc: row.sent_at?.toISOString() ?? null,
  Details: [row.response && `Answered: ${row.response}`, row.error, row.note].filter(Boolean).join(' · '),
  IsReached: row.is_reached,
  IsResend: row.is_resend,
  Wording,
});

/** These people of a send, with each message to them and each time they were told by hand. Their words join `wordings`. */
export async function readPeople(tx: AccountTx, occurrenceId: number, ids: string[], wordings: Wordings) {
  const { rows } = await sql<Row>`
    select own.id, own.profile_id, own.first_name, own.last_name, own.user_type, own.channel, own.destination,
      own.method, own.note, own.occurrence_id <> ${occurrenceId} as is_resend,
      sent.status, sent.error, sent.sent_at, own.response, sent.is_sandbox, ${IS_REACHED} as is_reached,
      ${IS_UNCONFIRMED} as is_unconfirmed,
      encode(sha256(convert_to(
        row(own.channel, own.language, own.body, own.source_body, own.letter_id, own.source_letter_id, own.letter_values,
          own.mail, own.call, own.question)::text, 'UTF8'
      )), 'base64') as words,
      row_number() over (order by own.created_at, own.channel desc, own.language, own.position) as rank
    from ${rowsOfSends([occurrenceId], oneOf(ids))} order by own.position
  `.execute(tx);
  const outcomes = new Map((await readRecipients(tx, occurrenceId, oneOf(ids))).map((one) => [one.id, one]));
  const left = rows.filter(mayHaveLeft).sort((one, other) => one.rank - other.rank);
  const numbers = new Map(left.map(({ id, words }) => [id, wordings.numberOf(words, id)]));

  const people = new Map<string, ProofPerson>();
  for (const row of rows) {
    const { Outcome = 'Waiting', IsOnlyMailed = false } = outcomes.get(row.profile_id) ?? {};
    const person = people.get(row.profile_id) ?? {
      ProfileId: row.profile_id,
      Name: `${row.first_name} ${row.last_name}`,
      UserType: row.user_type,
      Relationship: '',
      Outcome,
      IsOnlyMailed,
      Attempts: [],
    };
    person.Attempts.push(attemptOf(row, numbers.get(row.id) ?? null));
    people.set(row.profile_id, person);
  }

  const notices = await readHandNotices(tx, occurrenceId, oneOf(ids));
  for (const { profile_id, way, note, told_by, told_at } of notices)
    people.get(profile_id)?.Attempts.push({
      How: HAND_WAY_LABELS[way],
      To: '',
      AtUtc: told_at.toISOString(),
      Details: [`Recorded by ${told_by}`, note].filter(Boolean).join(' · '),
      IsReached: true,
      IsResend: false,
      Wording: null,
    });

  return people;
}
