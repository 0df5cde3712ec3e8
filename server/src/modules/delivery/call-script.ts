import { toE164 } from '@hearthline/shared-api';
import twilio from 'twilio';
import type { Config } from '../../core/config';
import { sayIn } from '../../providers/speech';
import { recordingLink } from './sending/recording-links';
import { writtenWords } from './planning/sign-message';
import type { CallScript, Delivery } from './tables';

const MAX_PROMPTS = 3;

export const callPath = (id: string, step: 'script' | 'key') => `/hooks/twilio/call/${id}/${step}`;

/** 0, unless an answer has taken it. */
const transferKey = ({ responses = [] }: CallScript) =>
  responses.some(({ Keypress }) => Keypress === '0') ? '*' : '0';

type Response = InstanceType<typeof twilio.twiml.VoiceResponse>;

function askForKey(
  response: Response,
  config: Config,
  { id, call, question, language }: Delivery,
  prompt: number,
): void {
  const { responses = [], transferTo } = call ?? {};
  if (!call || (responses.length === 0 && !transferTo)) return;
  const gather = response.gather({
    numDigits: 1,
    timeout: 6,
    // Otherwise # would end the Gather with no digit, and the call with it.
    finishOnKey: '',
    action: `${config.publicUrl}${callPath(id, 'key')}?prompt=${prompt}`,
  });
  for (const { Keypress, Response, spoken: answer = Response } of responses) {
    // Our own words are English, and an answer is in the language of its message.
    if (question?.isConfirmation) sayIn(gather, 'Press 1 to confirm that you got this message.', 'English');
    else if (language === 'English') sayIn(gather, `Press ${Keypress} for ${answer}.`, language);
    else sayIn(gather, `${answer}: ${Keypress}.`, language);
  }
  if (transferTo)
    sayIn(gather, `To speak to someone, press ${transferKey(call) === '*' ? 'star' : '0'}.`, 'English');
}

/** The message comes before the Gather, so that a key cannot cut it short. The closing is heard if no key comes. */
export function scriptOf(config: Config, delivery: Delivery): string {
  const { account_id, call, opening, closing, language } = delivery;
  const response = new twilio.twiml.VoiceResponse();
  sayIn(response, opening, 'English');
  if (call?.recordingId) response.play(recordingLink(config, account_id, call.recordingId));
  else sayIn(response, writtenWords(delivery), language);
  askForKey(response, config, delivery, 1);
  sayIn(response, closing, 'English');
  return response.toString();
}

/** What a key means, and what the caller hears next. */
export function answerKey(
  config: Config,
  delivery: Delivery,
  key: string,
  prompt: number,
): { meaning?: string; twiml: string } {
  const response = new twilio.twiml.VoiceResponse();
  const call = delivery.call ?? {};
  let meaning = call.responses?.find(({ Keypress }) => Keypress === key)?.Response;
  if (meaning) sayIn(response, `Thank you.${delivery.closing} Goodbye.`, 'English');
  else if (call.transferTo && key === transferKey(call)) {
    meaning = 'Transferred';
    response.dial({ callerId: toE164(delivery.sender) }, toE164(call.transferTo));
  } else {
    if (prompt < MAX_PROMPTS) {
      sayIn(response, 'That key is not one of the choices.', 'English');
      askForKey(response, config, delivery, prompt + 1);
    }
    sayIn(response, delivery.closing, 'English');
  }
  return { meaning, twiml: response.toString() };
}
