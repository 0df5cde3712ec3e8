import * as v from 'valibot';
import { defineCall } from '../call';
import { oneOf, optionalText, requiredText } from '../fields';
import { LANGUAGES } from '../rules/languages';

export const SMART_CONTENT_FAILED = 'Unable to retrieve smart content. Please try again later.';
export const MAX_SMART_RESULTS = 3;

/** A mail is asked for in two parts: `emailsubject`, then `email`, which is plain paragraphs. */
export const SMART_CHANNELS = ['sms', 'voice', 'emailsubject', 'email'] as const;
export type SmartChannel = (typeof SMART_CHANNELS)[number];

export const SmartContentRequest = v.object({
  name: requiredText('The name is required', 50, 'Name must not exceed 50 characters'),
  description: optionalText('Description', 600),
  language: v.nullish(oneOf('language', LANGUAGES), 'English'),
});
export type SmartContentRequest = v.InferOutput<typeof SmartContentRequest>;

/** One line of the stream. `Done` ends a whole one, so a stream without it or an ErrorMessage was cut. */
export type SmartContentLine = { Delta: string } | { ErrorMessage: string } | { Done: true };

export const getLanguageModel = defineCall({
  method: 'GET',
  path: '/api/v2/smartcontent',
  summary: 'Whether a language model is configured, and whether this account translates with it.',
  response: v.object({ IsAvailable: v.boolean(), Translates: v.boolean() }),
});

export const streamSmartContent = defineCall({
  method: 'POST',
  path: '/api/v2/smartcontent/:channel/stream',
  summary: 'Draft a message. The answer is lines of JSON with Delta, then Done or ErrorMessage.',
  params: v.object({ channel: oneOf('channel', SMART_CHANNELS) }),
  body: SmartContentRequest,
  response: 'file',
});
