import { Readable } from 'node:stream';
import {
  SMART_CONTENT_FAILED,
  type SmartChannel,
  type SmartContentLine,
  type SmartContentRequest,
} from '@hearthline/shared-api/content';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { MINUTE } from '../../../core/clock';
import type { LanguageModel } from '../../../providers/language-model';

const LONGEST = 10_000;

const FORMS: Record<SmartChannel, string> = {
  sms: 'one text message of at most 300 characters, with straight quotes',
  voice: 'a phone announcement of at most 500 characters, to be read aloud',
  emailsubject: 'the subject line of an e-mail, of at most 80 characters',
  email: 'the body of an e-mail, as up to four short paragraphs',
};

/** Only the name and the description leave for the model: nothing of the roster does. */
export function streamDraft(
  model: LanguageModel,
  log: Logger,
  reply: FastifyReply,
  channel: SmartChannel,
  { name, description, language }: SmartContentRequest,
): Readable {
  const instructions = [
    `You write for the staff of a senior-living community, to its residents and their families. Write ${FORMS[channel]}, in ${language}.`,
    'Be warm, plain and brief. Use only the facts given, and invent no date, time, place or number.',
    'Answer with the message alone, as plain text with no emoji and no Markdown.',
  ].join(' ');
  const input = `Subject: ${name}\n${description}`;
  // Stop in the browser closes the connection, which stops the model too.
  const stopped = new AbortController();
  reply.raw.once('close', () => stopped.abort());
  const signal = AbortSignal.any([stopped.signal, AbortSignal.timeout(2 * MINUTE)]);
  const line = (content: SmartContentLine) => `${JSON.stringify(content)}\n`;

  async function* lines() {
    try {
      let length = 0;
      for await (const Delta of model.write({ instructions, input }, signal)) {
        length += Delta.length;
        if (length > LONGEST) throw new Error('The draft ran on');
        yield line({ Delta });
      }
      if (length === 0) throw new Error('The draft is empty');
      yield line({ Done: true });
    } catch (error) {
      if (!stopped.signal.aborted) log.warn({ cause: (error as Error).message }, 'Smart content failed');
      yield line({ ErrorMessage: SMART_CONTENT_FAILED });
    }
  }
  void reply.type('application/x-ndjson').header('X-Accel-Buffering', 'no');
  return Readable.from(lines());
}
