import type { Choice, Question } from '@hearthline/shared-api/events';
import type { ReviewReason } from '@hearthline/shared-api/followup';
import type { CallEvent, Verb } from '../../../conversations';
import type { Purpose } from '../../../delivery';
import type { Happening, Outcome } from '../../patients/timeline';
import { nextQuestion, type Script, type ScriptQuestion, type StoredCall } from '../../tables';

/** One survey, as its dialogue sees it. */
export interface State extends Pick<StoredCall, 'id' | 'progress' | 'reasons'> {
  /** One that is `Unfinished` is over and waits for its review, and until then may be taken up again. */
  status: 'UnderWay' | 'Unfinished' | 'Ended' | 'Cancelled';
  script: Script;
  community: { name: string; callBackNumber: string | null; forwardNumber?: string; callerId?: string };
}

export interface CallStep extends Omit<CallEvent, 'step' | 'recordingUrl'> {
  type: 'call';
  /** Empty at first, then `hello`, `who`, a question's id, or `dialled`, as calls under way at an upgrade spell it. */
  stage: string;
  tries: number;
  /** For a call to us: its id, and what becomes of a caller who wants something else. */
  incoming?: { sid: string; otherwise: Verb[] };
}

export interface Text {
  type: 'text';
  body: string;
  /** The topic of the question that they were last texted, and their choice if this text answers it. */
  topic?: string;
  choice?: Choice;
}

/** `turn` is a number's turn to be texted, and `silence` the end of the wait for its reply. */
export type Happened = (CallStep | Text | { type: 'turn' | 'silence' }) & { number: string };

/** `name` is whose number it is, and `purposes` are those whose policy lets us reach them there now. */
export type Event = Happened & { now: Date; name: string; purposes: Purpose[] };

export type Effect =
  | { do: 'speak'; verbs: Verb[] }
  /** The survey waits for the answer to a text that has a question. A signed one names the community. */
  | { do: 'text'; purpose: Purpose; body: string; question?: Question; isSigned?: boolean }
  | { do: 'record'; questionId: number; answer: string }
  | { do: 'note'; happening: Happening }
  | { do: 'alert'; reason: ReviewReason }
  | { do: 'finish'; outcome: Outcome }
  /** Call off whatever was planned and go on with this person, note that a caller is still there, or try the next number. */
  | { do: 'resume' | 'keepLineOpen' | 'moveOn' };

/** A step in the making: its own copy of the state, and its effects so far. */
export interface Step {
  event: Event;
  state: State;
  effects: Effect[];
}

export function record({ effects }: Step, question: ScriptQuestion, answer: string): void {
  question.answer = answer;
  effects.push({ do: 'record', questionId: question.id, answer });
}

export function resume({ state, effects }: Step): void {
  state.status = 'UnderWay';
  effects.push({ do: 'resume' });
}

export function finish({ state, effects }: Step, outcome: Outcome, reason?: ReviewReason): void {
  state.status = nextQuestion(state) ? 'Unfinished' : 'Ended';
  if (reason) state.reasons.push(reason);
  effects.push({ do: 'finish', outcome });
}
