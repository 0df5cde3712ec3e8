// Loads a survey's state, asks the pure dialogue what follows an event, and carries that out.
import { after, HOUR, MINUTE } from '../../../core/clock';
import { closeQuestionsAt } from '../../conversations';
import { type Outbox, policyOf } from '../../delivery';
import { withinHours } from '../calls/calling-hours';
import {
  askForReview,
  finishCall,
  noteOnCall,
  type OpenCall,
  recordAnswer,
  startCall,
  stopTrying,
  takesAnswers,
} from '../calls/open-call';
import { isCalledOff } from '../patients/status';
import { PURPOSES } from '../purposes';
import type { StoredCall } from '../tables';
import { stopAtDefaultWords } from './default-words';
import { converse } from './dialogue/converse';
import type { Effect, Happened, State } from './dialogue/state';
import { nameOf, type Party, reachOut, refusalOf } from './reach-out';

/** Nothing tells us when a call to us ends, so one that has been silent this long has. */
const CALL_BACK_OVER_AFTER = 10 * MINUTE;

/** How long a text waits for its answer: the first time that it is sent, and once it has been repeated. */
export const silenceOf = ({ progress }: StoredCall) => (progress.repeats ? 20 : 4) * HOUR;

function statusOf(open: OpenCall): State['status'] {
  if (open.call.telephony_status === 'Cancelled' || isCalledOff(open)) return 'Cancelled';
  if (!takesAnswers(open.call)) return 'Ended';
  return open.call.telephony_status === 'Incomplete' ? 'UnderWay' : 'Unfinished';
}

async function stateOf(open: OpenCall): Promise<State> {
  const { call, patient, program } = open;
  const { id, progress, reasons } = call;
  const community = {
    name: program.community,
    callBackNumber: program.callBackNumber,
    forwardNumber: program.settings.ConfigurationData.ForwardNumber,
    callerId: program.senderOf(patient.facility, 'Voice') ?? undefined,
  };
  return { id, progress, reasons, community, status: statusOf(open), script: await startCall(open) };
}

async function sendText(open: OpenCall, outbox: Outbox, party: Party, text: Effect & { do: 'text' }) {
  const { tx, call } = open;
  const send = () => reachOut(open, outbox, party, text, policyOf(text));
  if (!text.question) return send();
  // A phone is asked one thing at a time. A repeat may be held, so the question that it repeats stays open.
  if (!call.progress.repeats) await closeQuestionsAt(tx, party.destination, PURPOSES);
  await stopTrying(open);
  call.delivery_id = await send();
  call.next_at = after(tx.now, silenceOf(call));
}

async function carryOut(open: OpenCall, outbox: Outbox, effect: Effect, party?: Party): Promise<unknown> {
  const { tx, call } = open;
  switch (effect.do) {
    case 'text':
      return party && sendText(open, outbox, party, effect);
    case 'record': {
      const question = call.script?.questions.find(({ id }) => id === effect.questionId);
      return question && recordAnswer(open, question, effect.answer);
    }
    case 'note':
      return noteOnCall(open, effect.happening);
    case 'alert':
      return askForReview(open, effect.reason);
    case 'finish':
      return finishCall(open, effect.outcome);
    case 'resume':
      Object.assign(call, { telephony_status: 'Incomplete', task_status: 'Incomplete', problem: '' });
      return stopTrying(open);
    case 'keepLineOpen':
      if (!call.delivery_id) call.next_at = after(tx.now, CALL_BACK_OVER_AFTER);
      return;
    case 'moveOn':
      await stopTrying(open);
      call.next_at = withinHours(tx.now, call.time_zone);
  }
}

/** Resolves with the effects. The caller passes any speech on, and saves the call. A number may have no party any more. */
export async function runDialogue(open: OpenCall, outbox: Outbox, happened: Happened, party?: Party) {
  // A survey that is under way has its own copy of the words, and a call back may change the channel.
  if (takesAnswers(open.call)) await stopAtDefaultWords(open, happened.type === 'call' ? 'Voice' : 'SMS');
  const purposes = PURPOSES.filter((purpose) => party && !refusalOf(open, party, policyOf({ purpose })));
  const event = { ...happened, now: open.tx.now, name: party ? nameOf(party) : '', purposes };
  const { state, effects } = converse(await stateOf(open), event);
  open.call.progress = state.progress;
  for (const effect of effects) await carryOut(open, outbox, effect, party);
  return effects;
}
