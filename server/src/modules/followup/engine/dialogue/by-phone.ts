import { ourNumberIs } from '@hearthline/shared-api';
import { answerIn } from '@hearthline/shared-api/followup';
import type { Speech, Verb } from '../../../conversations';
import { nextQuestion, type ScriptQuestion, type Words } from '../../tables';
import { type CallStep, finish, record, resume, type Step } from './state';
import {
  callBackPrompt,
  identityPrompt,
  keysPrompt,
  PLEASE_HOLD,
  voicemail,
  WILL_CALL_BACK,
} from './wording';

const TRIES = 3;

type OnLine = Step & CallStep;

/** The carrier hands a step's name back with the next key. It names the survey, since a call to us has no delivery. */
const stepName = ({ state }: Step, stage: string | number, tries = 1) => `f${state.id}-${stage}-${tries}`;

export function readStep(step: string) {
  const [, callId = 0, stage = '', tries = 0] = /^f(\d{1,9})-(\w+)-(\d)$/.exec(step) ?? [];
  return { callId: Number(callId), stage, tries: Number(tries) };
}

const speak = ({ effects }: Step, ...verbs: Verb[]) => void effects.push({ do: 'speak', verbs });
const speechOf = ({ recordingId, voice }: Words): Speech =>
  recordingId ? { play: recordingId } : { say: voice };

const listen = (line: Step, step: string, ...gather: Speech[]) =>
  speak(line, { gather, step, seconds: 8, reportsSilence: true });

/** The last words of a call. One that we made gives our number. */
function end(line: OnLine, words = '', goodbye = ''): void {
  const { callBackNumber } = line.state.community;
  const number = callBackNumber && !line.incoming && ourNumberIs(callBackNumber);
  const say = [words, number, goodbye].filter(Boolean).join(' ');
  if (say) speak(line, { say });
}

const askWho = (line: OnLine, tries = 1) =>
  listen(line, stepName(line, 'who', tries), {
    say: (line.incoming ? callBackPrompt : identityPrompt)(line),
  });

const ask = (line: OnLine, question: ScriptQuestion, tries = 1) =>
  listen(line, stepName(line, question.id, tries), speechOf(question), { say: keysPrompt(question) });

function askAgain(line: OnLine, question?: ScriptQuestion): void {
  if (line.tries >= TRIES) return end(line, 'We did not get an answer.', 'Goodbye.');
  speak(line, { say: line.keys ? 'That key is not one of the choices.' : 'We did not hear a key.' });
  if (question) ask(line, question, line.tries + 1);
  else askWho(line, line.tries + 1);
}

function askNextOrFinish(line: OnLine): void {
  const question = nextQuestion(line.state);
  if (question) return ask(line, question);
  if (line.state.status === 'UnderWay') finish(line, 'Answered');
  speak(line, speechOf(line.state.script.farewell));
  end(line);
}

/** With no forward number, 0 is a flagged request to be called back. */
function transfer(line: OnLine): void {
  const { status, reasons, community } = line.state;
  const { forwardNumber: dial, callerId } = community;
  const reason = dial ? 'Transferred' : 'CallBack';
  const isRepeat = status !== 'UnderWay' && reasons.includes(reason);
  if (dial && !isRepeat) line.effects.push({ do: 'note', happening: { kind: 'Transfer', value: dial } });
  if (!isRepeat) finish(line, dial ? 'Transferred' : 'Asked to be called back', reason);
  if (dial) speak(line, { say: PLEASE_HOLD }, { dial, callerId, step: stepName(line, 'dialled') });
  else end(line, WILL_CALL_BACK);
}

function confirm(line: OnLine): void {
  const { state } = line;
  state.progress.confirmed = line.event.number;
  if (line.incoming && nextQuestion(state)) resume(line);
  const help = state.community.forwardNumber ? 'speak to someone' : 'have a nurse call you back';
  speak(line, speechOf(state.script.greeting), { say: `To ${help}, press 0 at any question.` });
  askNextOrFinish(line);
}

/** They asked for a person and will get nobody on this call. */
function promiseCallBack(line: OnLine, words: string): void {
  line.effects.push({ do: 'alert', reason: 'CallBack' });
  end(line, words);
}

function respond(line: OnLine): void {
  const { state, stage, keys, tries, incoming } = line;
  const question = state.script.questions.find(({ id }) => String(id) === stage);
  const answer = question && !question.answer && answerIn(keys, question.type);
  // The carrier may tell of a key twice, so only the first counts. It counts even if the call was just cancelled.
  if (answer) record(line, question, answer);

  if (stage === 'dialled') {
    if (!line.wasConnected) promiseCallBack(line, `Nobody could take your call. ${WILL_CALL_BACK}`);
  } else if (state.status === 'Cancelled') {
    if (keys === '0') promiseCallBack(line, WILL_CALL_BACK);
    else end(line, 'Thank you.', 'Goodbye.');
  } else if (!stage && line.isMachine) {
    // A slow hello can pass for a machine, so the voicemail takes a key too.
    listen(line, stepName(line, 'hello'), { say: voicemail(line) });
  } else if (!stage || (stage === 'hello' && keys)) askWho(line);
  else if (keys === '0') transfer(line);
  else if (stage === 'who') {
    if (keys === '1') confirm(line);
    else if (incoming && (keys === '2' || tries >= TRIES)) speak(line, ...incoming.otherwise);
    else if (keys === '2') end(line, 'Thank you. We will try another time.', 'Goodbye.');
    else askAgain(line);
  } else if (question?.answer) askNextOrFinish(line);
  else if (question) askAgain(line, question);
}

export function hearCall(step: Step, call: CallStep): void {
  const { state, effects, event } = step;
  const { callSids = [] } = state.progress;
  if (call.incoming && !callSids.includes(call.incoming.sid)) {
    state.progress.callSids = [...callSids.slice(-9), call.incoming.sid];
    effects.push({ do: 'note', happening: { kind: 'CallBack', value: event.number } });
  }
  respond({ ...step, ...call });
  if (call.incoming && state.progress.confirmed && state.status === 'UnderWay')
    effects.push({ do: 'keepLineOpen' });
}
