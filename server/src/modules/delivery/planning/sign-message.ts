import { callSignature, type Signature, type Speaker, textSignature } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { readAccount, speakerOf } from '../../identity';
import { type Policy, PRIORITY } from '../purposes';
import type { Wording } from './word-message';
import type { AccountTx } from '../tables';

type Addressed = Wording & { destination: string };

/** The words that were written, without what signing added. Two messages say the same when these agree. */
export const writtenWords = ({ body, opening = '', closing = '' }: { body: string } & Partial<Signature>) =>
  body.slice(opening.length, body.length - closing.length);

/** The same, as a column of `delivery`. */
export const WRITTEN_WORDS = sql<string>`substr(body, length(opening) + 1, length(body) - length(opening) - length(closing))`;

/** Those of these numbers that a text has told how to stop. */
async function readTold(tx: AccountTx, numbers: string[]): Promise<Set<string>> {
  if (numbers.length === 0) return new Set();
  const told = await tx
    .selectFrom('delivery')
    .select('destination')
    .where(sql<boolean>`says_how_to_stop and destination = any(${numbers}::text[])`)
    .where('status', 'in', ['Sent', 'Delivered'])
    .execute();
  return new Set(told.map(({ destination }) => destination));
}

function signatureOf(message: Addressed, speaker: Speaker, policy: Policy, told: Set<string>): Signature {
  const { channel, body, call, sender, destination } = message;
  if (channel === 'SMS') return textSignature(body, speaker, !told.has(destination));
  // A recording's body is only its name, and nobody knows what it says.
  const words = call?.recordingId ? '' : body;
  return callSignature(words, speaker, sender, policy.priority === PRIORITY.emergency);
}

/** Adds to each text and call who is speaking, and how to stop. */
export async function signMessages<Message extends Addressed>(
  tx: AccountTx,
  messages: Message[],
  policy: Policy,
): Promise<Message[]> {
  const speaker = speakerOf(await readAccount(tx));
  const numbers = messages.filter(({ channel }) => channel === 'SMS').map(({ destination }) => destination);
  const told = await readTold(tx, numbers);
  return messages.map((message) => {
    const isDialogue = message.channel === 'Voice' && !message.call;
    if (message.channel === 'Email' || isDialogue || !message.body.trim()) return message;
    const { opening, closing } = signatureOf(message, speaker, policy, told);
    return { ...message, opening, closing, body: opening + message.body + closing };
  });
}
