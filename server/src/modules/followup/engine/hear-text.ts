import { type Choice, keywordOf } from '@hearthline/shared-api';
import { after } from '../../../core/clock';
import { type Dialogue, keepPrivate } from '../../conversations';
import type { Outbox } from '../../delivery';
import { readLikelyOptOuts } from '../../people';
import {
  askForReview,
  finishCall,
  nextQuestion,
  noteOnCall,
  type OpenCall,
  openCall,
  recordAnswer,
  stopTrying,
} from '../calls/open-call';
import { saveAndSettle } from '../patients/status';
import { FOLLOW_UP_REPLY, FOLLOW_UP_SAFETY } from '../purposes';
import { TEXT_SILENCES, waitsForHours } from './advance';
import { type Party, partiesOf, reachOut } from './reach-out';
import { identityText, NOT_AN_ANSWER, questionText, WILL_CALL_BACK } from './wording';

const MOST_REPEATS = 2;

async function reply(
  open: OpenCall,
  outbox: Outbox,
  party: Party,
  body: string,
  { names911 = false } = {},
): Promise<void> {
  const { tx, call } = open;
  await stopTrying(open);
  await reachOut(open, outbox, party, {
    channel: 'SMS',
    body,
    policy: names911 ? FOLLOW_UP_SAFETY : FOLLOW_UP_REPLY,
  });
  if (call.telephony_status === 'Incomplete') call.next_at = after(tx.now, TEXT_SILENCES[0]);
  else call.delivery_id = null;
}

/** Answers false if the text answers nothing. */
async function takeAnswer(
  open: OpenCall,
  outbox: Outbox,
  party: Party,
  choice: Choice,
  topic?: string,
): Promise<boolean> {
  const { call } = open;
  const [isKnown, asked] = [call.progress.confirmed === party.number, nextQuestion(call)];
  if (!asked || !call.script) return false;
  if (choice.Keypress === '0') {
    await finishCall(open, 'Asked to be called back');
    await reply(open, outbox, party, WILL_CALL_BACK, { names911: true });
    return true;
  }
  // Somebody else has taken the survey up, or it has moved on by phone, so this may be about another question.
  if (isKnown ? topic !== String(asked.id) : call.progress.confirmed) return false;
  const answer = choice.Response;
  if (!isKnown && answer === 'No') {
    const isWaitedOn = call.telephony_status === 'Incomplete' && call.progress.tried?.at(-1) === party.number;
    call.progress.mayRedial = true;
    if (!isWaitedOn) return true;
    await stopTrying(open);
    if (!waitsForHours(open)) call.next_at = open.tx.now;
    return true;
  }
  // A late answer takes up again a call that had been given up.
  Object.assign(call, { telephony_status: 'Incomplete', task_status: 'Incomplete', problem: '' });
  call.progress = { ...call.progress, confirmed: party.number, repeats: 0 };
  if (isKnown) await recordAnswer(open, asked, answer);
  const next = nextQuestion(call);
  if (!next) await finishCall(open, 'Answered');
  const opening = isKnown ? '' : `${call.script.greeting.sms} Reply 0 to have a nurse call you.\n\n`;
  await reply(open, outbox, party, next ? opening + questionText(next) : call.script.farewell.sms);
  return true;
}

async function takeRemark(
  open: OpenCall,
  outbox: Outbox,
  from: string,
  text: string,
  party?: Party,
): Promise<void> {
  const { call } = open;
  await noteOnCall(open, {
    kind: 'Text',
    value: from,
    detail: text || 'A picture, in the inbox.',
    is_flagged: true,
  });
  await askForReview(open, 'Text');
  const { repeats = 0, confirmed, tried } = call.progress;
  const isWaitedOn = call.telephony_status === 'Incomplete' && (confirmed ?? tried?.at(-1)) === from;
  if (!party || !isWaitedOn || keywordOf(text) === 'stop' || repeats >= MOST_REPEATS) return;
  const question = confirmed && nextQuestion(call);
  call.progress.repeats = repeats + 1;
  const mayHaveOptedOut = (await readLikelyOptOuts(open.tx, [from])).has(from);
  const again = question ? questionText(question) : identityText(open, party);
  const body = mayHaveOptedOut ? NOT_AN_ANSWER : `${NOT_AN_ANSWER}\n\n${again}`;
  await reply(open, outbox, party, body, { names911: true });
}

export const hearText: Dialogue['hearText'] = async (tx, { sent, choice, body }, outbox) => {
  const from = sent.destination;
  const isThere = await tx
    .selectFrom('survey_call')
    .select('id')
    .where('id', '=', sent.survey_call_id)
    .executeTakeFirst();
  if (!isThere) return false;
  const open = await openCall(tx, isThere.id);
  const { call } = open;
  const isOpen =
    sent.question &&
    sent.claimed_at &&
    call.call_type === 'Auto' &&
    (call.telephony_status === 'Incomplete' ||
      (call.review_since && call.telephony_status === 'Complete' && !call.reasons.includes('CallBack')));
  const party = isOpen ? (await partiesOf(open, 'SMS')).find(({ number }) => number === from) : undefined;
  const isAnswer = Boolean(
    party && choice && (await takeAnswer(open, outbox, party, choice, sent.question?.topic)),
  );
  if (!isAnswer) {
    await keepPrivate(tx, from);
    await takeRemark(open, outbox, from, body, party);
  }
  await saveAndSettle(open);
  return isAnswer;
};
