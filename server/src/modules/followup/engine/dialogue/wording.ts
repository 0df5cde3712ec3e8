// Until somebody has said who they are, nothing tells that anyone was a patient.
import { formatPhone } from '@hearthline/shared-api';
import type { Verb } from '../../../conversations';
import type { ScriptQuestion } from '../../tables';
import type { Step } from './state';

export const identityText = ({ state, event }: Step) =>
  `This is ${state.community.name}, with a few questions for ${event.name}. Reply 1 if that is you, or 2 if it is not.`;

export const identityPrompt = ({ state, event }: Step) =>
  `Hello. This is ${state.community.name}, calling for ${event.name}. If that is you, press 1. If not, press 2.`;

export const callBackPrompt = ({ state, event }: Step) =>
  `Thank you for calling ${state.community.name}. If you are ${event.name}, press 1 to answer a few questions. For anything else, press 2.`;

export function voicemail({ state: { community } }: Step): string {
  const where = community.callBackNumber ? ` at ${formatPhone(community.callBackNumber)}` : '';
  return `Hello. This is ${community.name}. Please call us back${where}. If you are there now, press any key.`;
}

export const questionText = ({ sms, type }: ScriptQuestion) =>
  `${sms}\n${type === 'Binary' ? 'Reply 1 for yes or 2 for no.' : 'Reply with a number from 1 to 5.'}`;

export const keysPrompt = ({ type }: ScriptQuestion) =>
  type === 'Binary' ? 'Press 1 for yes, or 2 for no.' : 'Press a number from 1 to 5.';

export const PLEASE_HOLD = 'Please hold while we connect you.';
export const WILL_CALL_BACK = 'We will ask a nurse to call you back. In an emergency, call 911.';
export const NOT_AN_ANSWER =
  'A nurse will read your text, though maybe not at once. In an emergency, call 911.';

/** For a caller who has no survey to answer, or wants none. */
export function forwarding(community: string, forwardNumber?: string): Verb[] {
  const words = forwardNumber ? PLEASE_HOLD : 'Nobody answers this line, so please call the front desk.';
  const say = `This is ${community}. In an emergency, hang up and dial 9 1 1. ${words}`;
  return forwardNumber ? [{ say }, { dial: forwardNumber }] : [{ say }];
}
