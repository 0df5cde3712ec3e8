import { type Question, replyInstructions, SURVEY_OPEN_HOURS } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import { HOUR, MINUTE } from '../../../core/clock';
import { type Cause, hasCause, onStored, type PlannedDelivery, type Purpose } from '../../delivery';
import type { AccountTx } from '../tables';

/** From the moment that a question leaves. */
export const QUESTION_OPEN_FOR = SURVEY_OPEN_HOURS * HOUR;

/** A text says how to reply. A call reads its choices from its script, and a mail gets its links as it leaves. */
export function withQuestion(
  planned: PlannedDelivery,
  question: Question,
  language: string,
): PlannedDelivery {
  if (planned.channel !== 'SMS') return { ...planned, question };
  const instructions = replyInstructions(question, planned.translated?.language ?? language);
  return { ...planned, question, body: `${planned.body}\n${instructions}` };
}

// Every text that asks something gets its row. A key or a link needs none, since it names its delivery.
onStored(async (tx, stored) => {
  const ids = stored.flatMap(({ id, channel, question }) => (channel === 'SMS' && question ? id : []));
  if (ids.length === 0) return;
  await sql`
    insert into open_question (delivery_id, profile_id, number, question, open_minutes)
    select id, profile_id, destination, question, ${QUESTION_OPEN_FOR / MINUTE}::integer
    from published.delivery where id = any(${ids}::uuid[])
    on conflict do nothing
  `.execute(tx);
});

/** From now on no text answers what this cause has asked. */
export async function closeQuestions(tx: AccountTx, cause: Cause): Promise<void> {
  await tx
    .deleteFrom('open_question')
    .where('delivery_id', 'in', tx.selectFrom('published.delivery').select('id').where(hasCause(cause)))
    .execute();
}

/** The same for whatever these purposes have asked at one number. */
export async function closeQuestionsAt(tx: AccountTx, number: string, purposes: Purpose[]): Promise<void> {
  await tx
    .deleteFrom('open_question')
    .where('number', '=', number)
    .where(
      sql<boolean>`(select purpose from published.delivery where id = delivery_id) = any(${purposes}::text[])`,
    )
    .execute();
}
