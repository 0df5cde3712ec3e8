import type { SurveyAnswers } from '@hearthline/shared-api/events';
import { MAILED_NOT_CONFIRMED } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { after } from '../../core/clock';
import { QUESTION_OPEN_FOR } from '../conversations';
import { belongsTo, IS_REACHED, IS_UNCONFIRMED, outcomesOf, WITH_OUTCOME } from '../delivery';
import { type Occurrence } from './read-events';
import type { AccountTx } from './tables';

type Person = SurveyAnswers['People'][number];

/**
 * A person's answer is their latest by any channel. One of their own comes before one from a number that they share.
 * Somebody who has left is listed only with an answer.
 */
export async function readAnswers(tx: AccountTx, occurrence: Occurrence): Promise<SurveyAnswers> {
  const { question, content } = occurrence.event;
  const choices = question?.choices ?? content.VoiceContent?.SurveyResponses ?? [];
  const isAnswer = sql`coalesce(own.keypress = any(${choices.map(({ Keypress }) => Keypress)}::text[]), false)`;
  const { rows } = await sql<Omit<Person, 'AnsweredDateUTC'> & { at: Date | null }>`
    select * from (
      select distinct on (own.profile_id)
        own.profile_id as "ProfileId", own.first_name as "FirstName", own.last_name as "LastName",
        own.user_type as "UserType", own.room as "Room",
        case when ${isAnswer} then own.keypress end as "Keypress",
        case when ${isAnswer} then own.response end as "Response",
        case when ${isAnswer} then own.answered_by end as "AnsweredBy",
        case when ${isAnswer} then own.answered_at end as at,
        ${isAnswer} and exists (select from published.delivery where duplicate_of = sent.id) as "IsShared",
        case when ${IS_REACHED} then '' when ${IS_UNCONFIRMED} then ${MAILED_NOT_CONFIRMED}
          else coalesce(nullif(sent.error, ''), nullif(sent.note, ''), 'Waiting to be sent') end as "Problem"
      from ${WITH_OUTCOME} where ${belongsTo(occurrence.id)}
      order by own.profile_id, ${isAnswer} desc, "IsShared", own.answered_at desc nulls last, ${IS_REACHED} desc,
        sent.status = 'Skipped', own.position
    ) person where "ProfileId" in (
      select profile_id from ${outcomesOf([occurrence.id])} meant where is_counted and (outcome = 'Confirmed' or not has_left)
    ) order by "LastName" collate "und-x-icu", "FirstName" collate "und-x-icu"
  `.execute(tx);
  const { last } = await tx
    .selectFrom('published.delivery as own')
    .select(({ fn }) => fn.max('claimed_at').as('last'))
    .where(belongsTo(occurrence.id))
    .executeTakeFirstOrThrow();
  const closes = last && after(last, QUESTION_OPEN_FOR);
  return {
    Choices: choices.map((choice) => ({
      ...choice,
      Count: rows.filter(({ Keypress }) => Keypress === choice.Keypress).length,
    })),
    People: rows.map(({ at, ...person }) => ({ ...person, AnsweredDateUTC: at?.toISOString() ?? null })),
    ClosesDateUTC: closes?.toISOString() ?? null,
    IsOpen: closes !== null && closes > tx.now,
  };
}
