import { answerIn, keywordOf, WAITING_STATUSES } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { after, DAY } from '../../../core/clock';
import type { AccountTx } from '../../../core/database/database';
import { askedAt, type Outbox, QUESTION_OPEN_FOR, WRITTEN_WORDS } from '../../delivery';
import { type HearText, keepPrivate } from '../../inbox';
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

/** For this long after we called or texted, a text from that number is about that call. */
const REMEMBERED_FOR = 30 * DAY;
const MOST_REPEATS = 2;

const IS_OURS = sql<boolean>`survey_call_id is not null`;

const sentTo = (tx: AccountTx, number: string) =>
  tx
    .selectFrom('delivery')
    .select(['survey_call_id', 'channel', 'status', 'created_at', 'claimed_at', WRITTEN_WORDS.as('body')])
    .where('destination', '=', number)
    .where('created_at', '>', after(tx.now, -REMEMBERED_FOR))
    .where('status', 'not in', ['Skipped', 'Duplicate'])
    .orderBy('position', 'desc')
    .limit(1);

/** The question that a call is waiting on, even if another patient was called on that phone since. Else the latest. */
const lastOfOurs = (tx: AccountTx, number: string) =>
  sentTo(tx, number)
    .where(IS_OURS)
    .clearOrderBy()
    .orderBy(
      sql`channel = 'SMS' and exists (select from survey_call where delivery_id = delivery.id)`,
      'desc',
    )
    .orderBy('position', 'desc')
    .executeTakeFirst();

/** When the latest text of this source left for the number. */
async function textedAt(tx: AccountTx, number: string, isWanted: typeof IS_OURS): Promise<Date | 0> {
  const sent = await sentTo(tx, number)
    .where('channel', '=', 'SMS')
    .where('status', 'in', ['Sending', 'Sent', 'Delivered', 'Unknown'])
    .where(isWanted)
    .executeTakeFirst();
  return sent?.claimed_at ?? 0;
}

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
  text: string,
  lastSent: string,
): Promise<boolean> {
  const { call } = open;
  const [isKnown, asked] = [call.progress.confirmed === party.number, nextQuestion(call)];
  if (!asked || !call.script) return false;
  if (text.trim() === '0') {
    await finishCall(open, 'Asked to be called back');
    await reply(open, outbox, party, WILL_CALL_BACK, { names911: true });
    return true;
  }
  // Somebody else has taken the survey up, or it has moved on by phone, so this may be about another question.
  if (isKnown ? !lastSent.endsWith(questionText(asked)) : call.progress.confirmed) return false;
  const answer = answerIn(text, isKnown ? asked.type : 'Binary');
  if (!answer) return false;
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

export const hearText =
  (outbox: Outbox): HearText =>
  async (tx, from, text, isOptIn) => {
    const ours = await lastOfOurs(tx, from);
    const owners = await tx
      .selectFrom('profile')
      .select('is_on_roster')
      .where(sql<boolean>`${from} in (mobile_phone, land_line)`)
      .execute();
    const isOnlyPatient =
      !owners.some(({ is_on_roster }) => is_on_roster) &&
      (owners.length > 0 ||
        (await tx
          .selectFrom('patient')
          .select('id')
          .where('additional_phone', '=', from)
          .executeTakeFirst()));
    if (isOnlyPatient) await keepPrivate(tx, from);
    const isThere =
      ours &&
      (await tx
        .selectFrom('survey_call')
        .select('id')
        .where('id', '=', ours.survey_call_id)
        .executeTakeFirst());
    if (!ours || !isThere || isOptIn) return undefined;
    // It answers whatever was last asked by text.
    if (((await askedAt(tx, from, text)) ?? 0) > (await textedAt(tx, from, IS_OURS))) return undefined;

    const open = await openCall(tx, isThere.id);
    const { call } = open;
    const last = (await lastOfOurs(tx, from)) ?? ours;
    // A text that came before the question left cannot be its answer.
    const wasAsked =
      last.channel === 'SMS' &&
      last.claimed_at &&
      (last.status === 'Sending' || !WAITING_STATUSES.includes(last.status));
    const isOpen =
      wasAsked &&
      after(last.created_at, QUESTION_OPEN_FOR) > tx.now &&
      call.call_type === 'Auto' &&
      (call.telephony_status === 'Incomplete' ||
        (call.review_since && call.telephony_status === 'Complete' && !call.reasons.includes('CallBack')));
    const party = isOpen ? (await partiesOf(open, 'SMS')).find(({ number }) => number === from) : undefined;
    const isForNurse = (await textedAt(tx, from, sql`purpose = 'Inbox'`)) > (last.claimed_at ?? tx.now);
    const isAnswer = party && !isForNurse && (await takeAnswer(open, outbox, party, text, last.body));
    if (!isAnswer) {
      // Somebody on the roster who has had a broadcast since is replying to that.
      const latest = await sentTo(tx, from).where('purpose', '!=', 'Inbox').executeTakeFirst();
      if (!isOpen && latest && latest.created_at > last.created_at) return undefined;
      await keepPrivate(tx, from);
      await takeRemark(open, outbox, from, text, party);
    }
    await saveAndSettle(open);
    return isAnswer ? 'answer' : 'remark';
  };
