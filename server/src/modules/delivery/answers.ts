import {
  type AnswerWay,
  type Choice,
  choiceIn,
  type Question,
  replyInstructions,
  SURVEY_OPEN_HOURS,
} from '@hearthline/shared-api';
import { after, HOUR } from '../../core/clock';
import type { AccountTx } from '../../core/database/database';
import type { PlannedDelivery } from './planning/plan-deliveries';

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

/** A later answer replaces an earlier one. */
export async function recordAnswer(tx: AccountTx, id: string, choice: Choice, way: AnswerWay): Promise<void> {
  await tx
    .updateTable('delivery')
    .set({ keypress: choice.Keypress, response: choice.Response, answered_by: way, answered_at: tx.now })
    .where('id', '=', id)
    .execute();
}

/** A key shows that a person heard the call, whatever it meant. */
export async function noteKeyPressed(tx: AccountTx, id: string): Promise<void> {
  await tx.updateTable('delivery').set({ is_key_pressed: true }).where('id', '=', id).execute();
}

/** The texts that have left for a number in the time that a question stays open, the latest first. */
const recentTexts = (tx: AccountTx, number: string) =>
  tx
    .selectFrom('delivery')
    .select(['id', 'question', 'claimed_at'])
    .where('channel', '=', 'SMS')
    .where('destination', '=', number)
    .where('status', 'in', ['Sending', 'Sent', 'Delivered', 'Unknown'])
    .where('claimed_at', '>', after(tx.now, -QUESTION_OPEN_FOR))
    .orderBy('claimed_at', 'desc')
    .orderBy('position', 'desc')
    .limit(1);

/** When the open question that a text would answer was sent. */
export async function askedAt(tx: AccountTx, number: string, text: string): Promise<Date | null> {
  const asked = await recentTexts(tx, number).where('question', 'is not', null).executeTakeFirst();
  return asked?.question && choiceIn(text, asked.question) ? asked.claimed_at : null;
}

/**
 * Takes a text as the answer to the latest question sent to its number, if it names a choice. It is `certain`
 * unless something else was sent since, to which the text might be the reply.
 */
export async function answerByText(
  tx: AccountTx,
  number: string,
  text: string,
): Promise<'certain' | 'likely' | undefined> {
  const asked = await recentTexts(tx, number).where('question', 'is not', null).executeTakeFirst();
  const choice = asked?.question && choiceIn(text, asked.question);
  if (!choice) return undefined;
  await recordAnswer(tx, asked.id, choice, 'Text');
  return (await recentTexts(tx, number).executeTakeFirst())?.id === asked.id ? 'certain' : 'likely';
}
