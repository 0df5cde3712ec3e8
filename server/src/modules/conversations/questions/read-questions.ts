import type { Question } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { type Delivery, type Purpose, WITH_OUTCOME } from '../../delivery';

/** A question that a text can answer now, as it was put to one person. */
export interface OpenQuestion {
  profileId: string;
  question: Question;
  /** The text that asked. People who were sent the very same words share one, and so share the answer. */
  sent: Delivery;
  /** The same for everyone whom one send asked, and when it is sent again. */
  send: string;
  /** When they last answered that send, in any way. */
  answeredAt: Date | null;
  /** The purposes of the other texts that have left for the number since. */
  followedBy: Purpose[];
}

const sendOf = (name: string) =>
  sql.raw(`coalesce(${name}.first_occurrence_id::text, ${name}.occurrence_id::text, ${name}.id::text)`);
const hasLeft = (name: string) => sql.raw(`${name}.status in ('Sending', 'Sent', 'Delivered', 'Unknown')`);

/** The newest first. A question that has not left cannot be answered. */
export async function readOpenQuestions(tx: AccountTx, number: string): Promise<OpenQuestion[]> {
  // `offset 0` keeps each a look-up by key, whatever the planner's statistics say.
  const { rows } = await sql<Delivery & Omit<OpenQuestion, 'sent' | 'question'> & { asked: Question }>`
    select asking.*, open.profile_id as "profileId", open.question as asked, ${sendOf('asking')} as send,
      (
        select max(own.answered_at) from ${WITH_OUTCOME}
        where own.profile_id = open.profile_id and ${sendOf('own')} = ${sendOf('asking')}
          and open.question -> 'choices' @> jsonb_build_array(jsonb_build_object('Keypress', own.keypress))
      ) as "answeredAt",
      array(
        select purpose from published.delivery later
        where later.destination = open.number and later.channel = 'SMS' and ${hasLeft('later')}
          and (later.claimed_at, later.position) > (asking.claimed_at, asking.position)
          and ${sendOf('later')} <> ${sendOf('asking')}
      ) as "followedBy"
    from open_question open
    cross join lateral (select sent.* from ${WITH_OUTCOME} where own.id = open.delivery_id offset 0) asking
    where open.number = ${number} and ${hasLeft('asking')}
      and asking.claimed_at + make_interval(mins => open.open_minutes) > clock_now()
    order by asking.claimed_at desc, asking.position desc
  `.execute(tx);
  return rows.map(({ profileId, asked, send, answeredAt, followedBy, ...sent }) => ({
    profileId,
    question: asked,
    sent,
    send,
    answeredAt,
    followedBy,
  }));
}
