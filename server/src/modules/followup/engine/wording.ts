import { formatPhone } from '@hearthline/shared-api';
import type { OpenCall } from '../calls/open-call';
import type { ScriptQuestion } from '../tables';
import { nameOf, type Party } from './reach-out';

/** Until somebody has said who they are, nothing tells that anyone was a patient. */

export const identityText = ({ program }: OpenCall, party: Party) =>
  `This is ${program.community}, with a few questions for ${nameOf(party)}. Reply 1 if that is you, or 2 if it is not.`;

export const identityPrompt = ({ program }: OpenCall, party: Party) =>
  `Hello. This is ${program.community}, calling for ${nameOf(party)}. If that is you, press 1. If not, press 2.`;

export const callBackPrompt = ({ program }: OpenCall, party: Party) =>
  `Thank you for calling ${program.community}. If you are ${nameOf(party)}, press 1 to answer a few questions. For anything else, press 2.`;

export function voicemail({ program: { community, callBackNumber } }: OpenCall): string {
  const where = callBackNumber ? ` at ${formatPhone(callBackNumber)}` : '';
  return `Hello. This is ${community}. Please call us back${where}. If you are there now, press any key.`;
}

export const questionText = ({ sms, type }: ScriptQuestion) =>
  `${sms}\n${type === 'Binary' ? 'Reply 1 for yes or 2 for no.' : 'Reply with a number from 1 to 5.'}`;

export const keysPrompt = ({ type }: ScriptQuestion) =>
  type === 'Binary' ? 'Press 1 for yes, or 2 for no.' : 'Press a number from 1 to 5.';

export const WILL_CALL_BACK = 'We will ask a nurse to call you back. In an emergency, call 911.';
export const NOT_AN_ANSWER =
  'A nurse will read your text, though maybe not at once. In an emergency, call 911.';
