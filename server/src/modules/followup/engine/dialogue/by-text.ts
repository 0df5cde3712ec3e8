import { choicesOfType } from '@hearthline/shared-api/followup';
import { HOUR } from '../../../../core/clock';
import type { Purpose } from '../../../delivery';
import { nextQuestion } from '../../tables';
import { finish, record, resume, type Step, type Text } from './state';
import { identityText, NOT_AN_ANSWER, questionText, WILL_CALL_BACK } from './wording';

const MOST_REPEATS = 2;
/** An auto-responder answers every text of ours, so at some point we must fall silent. Staff are alerted all the same. */
const MOST_WARNINGS_AN_HOUR = 5;
const WHO = { id: 'who', type: 'Binary' } as const;
const CALL_ME = { Keypress: '0', Response: 'Call me' };

/** The question that this person has reached, once they have said who they are. */
const questionFor = ({ state, event }: Step) =>
  state.progress.confirmed === event.number ? nextQuestion(state) : undefined;

const isWaitedOn = ({ state: { status, progress }, event }: Step) =>
  status === 'UnderWay' && (progress.confirmed ?? progress.tried?.at(-1)) === event.number;

export function askByText(step: Step, purpose: Purpose, opening = ''): void {
  const next = questionFor(step);
  const { id, type } = next ?? WHO;
  const question = { topic: String(id), choices: [...choicesOfType(type), CALL_ME] };
  const body = opening + (next ? questionText(next) : identityText(step));
  step.effects.push({ do: 'text', purpose, body, question, isSigned: purpose === 'FollowUp' });
}

/** One reminder, and then the survey ends or turns to somebody else. */
export function hearSilence(step: Step): void {
  const { progress, status } = step.state;
  if (status !== 'UnderWay') return;
  if (!progress.repeats) {
    progress.repeats = 1;
    askByText(step, 'FollowUp');
  } else if (progress.confirmed) finish(step, 'Partly answered');
  else passOver(step);
}

function passOver(step: Step): void {
  step.state.progress.mayRedial = true;
  if (isWaitedOn(step)) step.effects.push({ do: 'moveOn' });
}

/** Words that answer nothing may be a plea. Each alerts a nurse and gets the line about 911, in any state. */
function hearRemark(step: Step, { body, topic }: Text): void {
  const { state, effects, event } = step;
  const detail = body || 'A picture, in the inbox.';
  effects.push(
    { do: 'note', happening: { kind: 'Text', value: event.number, detail, is_flagged: true } },
    { do: 'alert', reason: 'Text' },
  );
  const { repeats = 0, warnings = [] } = state.progress;
  const recent = warnings.filter(({ at }) => at > +event.now - HOUR);
  const isLoop = recent.filter(({ number }) => number === event.number).length >= MOST_WARNINGS_AN_HOUR;
  if (isLoop || !event.purposes.includes('FollowUpSafety')) return;
  state.progress.warnings = [...recent, { number: event.number, at: +event.now }];
  if (topic && isWaitedOn(step) && repeats < MOST_REPEATS && event.purposes.includes('FollowUpReply')) {
    state.progress.repeats = repeats + 1;
    askByText(step, 'FollowUpSafety', `${NOT_AN_ANSWER}\n\n`);
  } else effects.push({ do: 'text', purpose: 'FollowUpSafety', body: NOT_AN_ANSWER, isSigned: !topic });
}

export function hearText(step: Step, text: Text): void {
  const { state, effects, event } = step;
  const { choice, topic } = text;
  const isOpen =
    state.status === 'UnderWay' || (state.status === 'Unfinished' && !state.reasons.includes('CallBack'));
  // Whom we may not even warn has died, has sent STOP, or is no longer the patient's contact.
  if (!choice || !isOpen || event.purposes.length === 0) return hearRemark(step, text);
  if (choice.Keypress === CALL_ME.Keypress) {
    finish(step, 'Asked to be called back', 'CallBack');
    return void effects.push({ do: 'text', purpose: 'FollowUpSafety', body: WILL_CALL_BACK });
  }
  // Somebody else may have taken the survey up since they were asked, or it may have moved on by phone.
  const question = questionFor(step);
  const awaited = state.progress.confirmed ? question : WHO;
  if (!awaited || topic !== String(awaited.id)) return hearRemark(step, text);
  if (!question && choice.Response === 'No') return passOver(step);

  resume(step);
  state.progress = { ...state.progress, confirmed: event.number, repeats: 0 };
  if (question) record(step, question, choice.Response);
  const opening = question ? '' : `${state.script.greeting.sms} Reply 0 to have a nurse call you.\n\n`;
  if (nextQuestion(state)) return askByText(step, 'FollowUpReply', opening);
  finish(step, 'Answered');
  effects.push({ do: 'text', purpose: 'FollowUpReply', body: state.script.farewell.sms });
}
