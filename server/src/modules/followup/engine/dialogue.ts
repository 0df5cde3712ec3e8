import { answerIn, ourNumberIs } from '@hearthline/shared-api';
import { after, MINUTE } from '../../../core/clock';
import type { CallEvent, Speech, Verb } from '../../conversations';
import {
  askForReview,
  finishCall,
  nextQuestion,
  noteOnCall,
  type OpenCall,
  recordAnswer,
  stopTrying,
} from '../calls/open-call';
import type { ScriptQuestion, Words } from '../tables';
import type { Party } from './reach-out';
import { callBackPrompt, identityPrompt, keysPrompt, voicemail, WILL_CALL_BACK } from './wording';

const TRIES = 3;
/** Nothing tells us when a call to us ends, so one that has been silent this long has. */
const CALL_BACK_OVER_AFTER = 10 * MINUTE;

/** A step is `f<call>-<stage>-<try>`, where the stage is `hello`, `who`, `dialled` or a question's id. */
export function readStep(step: string) {
  const [, callId, stage = '', tries] = /^f(\d{1,9})-(\w+)-(\d)$/.exec(step) ?? [];
  return callId ? { callId: Number(callId), stage, tries: Number(tries) } : undefined;
}

export interface Line extends CallEvent {
  /** What the person hears next is added to this. */
  response: Verb[];
  party: Party;
  /** For a call to us: what becomes of a caller who wants something else. */
  otherwise?: () => void;
}

const say = (parent: Verb[], text: string) => void parent.push({ say: text });

function listen({ call }: OpenCall, { response }: Line, stage: string | number, tries: number): Speech[] {
  const gather: Speech[] = [];
  response.push({ gather, step: `f${call.id}-${stage}-${tries}`, seconds: 8, reportsSilence: true });
  return gather;
}

const speak = (parent: Verb[], { recordingId, voice }: Words) =>
  parent.push(recordingId ? { play: recordingId } : { say: voice });

/** The last words of a call. One that we made gives our number. */
function end({ program: { callBackNumber } }: OpenCall, line: Line, words = '', goodbye = ''): void {
  const number = callBackNumber && !line.otherwise && ourNumberIs(callBackNumber);
  say(line.response, [words, number, goodbye].filter(Boolean).join(' '));
}

const askWho = (open: OpenCall, line: Line, tries: number) =>
  say(listen(open, line, 'who', tries), (line.otherwise ? callBackPrompt : identityPrompt)(open, line.party));

function ask(open: OpenCall, line: Line, question: ScriptQuestion, tries: number): void {
  const gather = listen(open, line, question.id, tries);
  speak(gather, question);
  say(gather, keysPrompt(question));
}

async function askNextOrFinish(open: OpenCall, line: Line): Promise<void> {
  const { call } = open;
  const question = nextQuestion(call);
  if (question) return ask(open, line, question, 1);
  if (call.telephony_status === 'Incomplete') await finishCall(open, 'Answered');
  if (call.script) speak(line.response, call.script.farewell);
  end(open, line);
}

/** With no forward number, 0 is a flagged request to be called back. */
async function transfer(open: OpenCall, line: Line): Promise<void> {
  const { response } = line;
  const { call, program, patient } = open;
  const number = program.settings.ConfigurationData.ForwardNumber;
  const isRepeat =
    call.telephony_status === 'Complete' && call.reasons.includes(number ? 'Transferred' : 'CallBack');
  if (number && !isRepeat) await noteOnCall(open, { kind: 'Transfer', value: number });
  if (!isRepeat) await finishCall(open, number ? 'Transferred' : 'Asked to be called back');
  if (!number) return end(open, line, WILL_CALL_BACK);
  say(response, 'Please hold while we connect you.');
  const callerId = program.senderOf(patient.facility, 'Voice');
  response.push({ dial: number, callerId: callerId ?? undefined, step: `f${call.id}-dialled-1` });
}

async function confirm(open: OpenCall, line: Line): Promise<void> {
  const { call, program } = open;
  call.progress.confirmed = line.party.number;
  call.problem = '';
  if (line.otherwise && nextQuestion(call)) {
    await stopTrying(open);
    call.telephony_status = 'Incomplete';
  }
  if (call.script) speak(line.response, call.script.greeting);
  const help = program.settings.ConfigurationData.ForwardNumber
    ? 'speak to someone'
    : 'have a nurse call you back';
  say(line.response, `To ${help}, press 0 at any question.`);
  await askNextOrFinish(open, line);
}

/** What the person hears next, in a call from us or to us. Each answer is kept as it comes, and only once. */
export async function converse(open: OpenCall, line: Line): Promise<void> {
  const { tx, call } = open;
  const { keys: key, isMachine, wasConnected } = line;
  const { stage = '', tries = 0 } = readStep(line.step) ?? {};
  const repeat = (again: () => void) => {
    if (tries >= TRIES) return end(open, line, 'We did not get an answer.', 'Goodbye.');
    say(line.response, key ? 'That key is not one of the choices.' : 'We did not hear a key.');
    again();
  };
  const question = call.script?.questions.find(({ id }) => String(id) === stage);
  const answer = question && answerIn(key, question.type);

  if (stage === 'dialled') {
    if (wasConnected) return;
    // They asked for a person and got nobody.
    await askForReview(open, 'CallBack');
    return end(open, line, `Nobody could take your call. ${WILL_CALL_BACK}`);
  }
  if (call.telephony_status === 'Cancelled') {
    // They were on the line when it was cancelled, and what they have just said still counts.
    if (question && answer && !question.answer) await recordAnswer(open, question, answer);
    if (key === '0') await askForReview(open, 'CallBack');
    return key === '0' ? end(open, line, WILL_CALL_BACK) : end(open, line, 'Thank you.', 'Goodbye.');
  }
  // A slow hello can pass for a machine, so the voicemail takes a key too.
  if (!stage && isMachine) say(listen(open, line, 'hello', 1), voicemail(open));
  else if (!stage || (stage === 'hello' && key)) askWho(open, line, 1);
  else if (key === '0') await transfer(open, line);
  else if (stage === 'who') {
    if (key === '1') await confirm(open, line);
    else if (line.otherwise && (key === '2' || tries >= TRIES)) line.otherwise();
    else if (key === '2') end(open, line, 'Thank you. We will try another time.', 'Goodbye.');
    else repeat(() => askWho(open, line, tries + 1));
  } else if (question && !question.answer && !answer) repeat(() => ask(open, line, question, tries + 1));
  else if (question) {
    if (!question.answer) await recordAnswer(open, question, answer);
    await askNextOrFinish(open, line);
  }
  if (
    line.otherwise &&
    call.progress.confirmed &&
    call.telephony_status === 'Incomplete' &&
    !call.delivery_id
  )
    call.next_at = after(tx.now, CALL_BACK_OVER_AFTER);
}
