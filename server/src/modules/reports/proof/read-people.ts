import {
  describeOutcome,
  formatPhone,
  HAND_WAY_LABELS,
  type ProofAttempt,
  type ProofPerson,
  WAITING_STATUSES,
} from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { type Delivery, IS_REACHED, IS_UNCONFIRMED, WITH_OUTCOME } from '../../delivery';
import { readOutcomes, selectHandNotices } from '../reach/read-outcomes';
import { readWordings } from './read-wordings';

type Own = 'id' | 'profile_id' | 'first_name' | 'last_name' | 'user_type' | 'channel' | 'destination';
type Outcome = 'status' | 'error' | 'sent_at' | 'response' | 'is_sandbox';

interface Row extends Pick<Delivery, Own | 'method' | 'note' | Outcome> {
  is_resend: boolean;
  is_reached: boolean;
  is_unconfirmed: boolean;
  /** The same for rows that have the same words. */
  words: string;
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

/** Everyone who has a row in a send, by name, with each message to them and each time they were told by hand. */
export async function readPeople(tx: AccountTx, occurrenceId: number) {
  const outcomeOf = await readOutcomes(tx, occurrenceId);

  const { rows } = await sql<Row>`
    select own.id, own.profile_id, own.first_name, own.last_name, own.user_type, own.channel, own.destination,
      own.method, own.note, own.occurrence_id <> ${occurrenceId} as is_resend,
      sent.status, sent.error, sent.sent_at, own.response, sent.is_sandbox, ${IS_REACHED} as is_reached,
      ${IS_UNCONFIRMED} as is_unconfirmed,
      sha256(convert_to(
        row(own.channel, own.language, own.body, own.source_body, own.letter_id, own.source_letter_id, own.letter_values,
          own.mail, own.call, own.question)::text, 'UTF8'
      ))::text as words
    from ${WITH_OUTCOME}
    where own.occurrence_id = ${occurrenceId} or own.first_occurrence_id = ${occurrenceId}
    order by own.last_name collate "und-x-icu", own.first_name collate "und-x-icu", own.position
  `.execute(tx);

  const examples = new Map(rows.filter(mayHaveLeft).map(({ words, id }) => [words, id]));
  const { wordings, indexOf } = await readWordings(tx, [...examples.values()]);

  const people = new Map<string, ProofPerson>();
  for (const row of rows) {
    const { Outcome, IsOnlyMailed } = outcomeOf(row.profile_id);
    const person = people.get(row.profile_id) ?? {
      ProfileId: row.profile_id,
      Name: `${row.first_name} ${row.last_name}`,
      UserType: row.user_type,
      Relationship: '',
      Outcome,
      IsOnlyMailed,
      Attempts: [],
    };
    const wording = mayHaveLeft(row) ? indexOf.get(examples.get(row.words) ?? '') : undefined;
    person.Attempts.push(attemptOf(row, wording ?? null));
    people.set(row.profile_id, person);
  }

  const notices = await selectHandNotices(tx).where('occurrence_id', '=', occurrenceId).execute();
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

  const isCounted = (id: string) => outcomeOf(id).isCounted;
  return { people, isCounted, wordings, isSandbox: rows.some((row) => row.is_sandbox) };
}
