import { toE164 } from '@hearthline/shared-api';
import twilio from 'twilio';
import type { Config } from '../../core/config';
import { piecesToSay, voiceOf } from '../../providers/speech';
import { RETRY_WEBHOOK } from '../../providers/twilio';
import type { Speech, Verb } from './calls/verbs';
import { recordingLink } from './calls/recording-links';

const { VoiceResponse, MessagingResponse } = twilio.twiml;

/** Whatever we reply to a text goes through the queue, so its webhook answers nothing. */
export const NO_REPLY = new MessagingResponse().toString();

/** The only place that writes TwiML. The carrier posts each next step to `path`. */
export function twimlOf(config: Config, accountId: number, path: string, verbs: Verb[]): string {
  const response = new VoiceResponse();
  const urlOf = (step: string) =>
    `${config.publicUrl}${path}?step=${encodeURIComponent(step)}${RETRY_WEBHOOK}`;

  function speak(parent: Pick<ReturnType<typeof response.gather>, 'say' | 'play'>, speech: Speech): void {
    if ('play' in speech) parent.play(recordingLink(config, accountId, speech.play));
    else
      for (const piece of piecesToSay(speech.say)) parent.say(voiceOf(speech.language ?? 'English'), piece);
  }

  for (const verb of verbs) {
    if ('gather' in verb) {
      const { keys = 1, seconds, reportsSilence, step } = verb;
      const gather = response.gather({
        numDigits: keys,
        timeout: seconds,
        // Otherwise # would end the wait for one key with no digit, and the call with it.
        ...(keys === 1 && { finishOnKey: '' }),
        ...(reportsSilence && { actionOnEmptyResult: true }),
        action: urlOf(step),
      });
      for (const speech of verb.gather) speak(gather, speech);
    } else if ('dial' in verb) {
      const { dial, callerId, step } = verb;
      response.dial(
        { ...(step && { action: urlOf(step) }), ...(callerId && { callerId: toE164(callerId) }) },
        toE164(dial),
      );
    } else if ('record' in verb)
      response.record({ action: urlOf(verb.step), finishOnKey: '#', maxLength: verb.record.seconds });
    else if ('redirect' in verb) response.redirect(urlOf(verb.redirect));
    else speak(response, verb);
  }
  return response.toString();
}
