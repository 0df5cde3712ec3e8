import type { ProofWording } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import { batchesOf, giveWay } from '../../../core/paced';
import { type Delivery, rowsById, writtenWords } from '../../delivery';
import { letterText } from '../mail-text';
import type { Read } from '../short-reads';
import { createWordsReader } from '../words-reader';

const WORDINGS_AT_ONCE = 300;

const COLUMNS = [
  'channel',
  'language',
  'body',
  'source_body',
  'letter_id',
  'source_letter_id',
  'letter_values',
  'opening',
  'closing',
  'mail',
  'call',
  'question',
] as const;
type Worded = Pick<Delivery, (typeof COLUMNS)[number]>;

/** What is in square brackets was not said in those words, but went with the message. */
function textOf(words: Worded): string {
  const { channel, body, opening, closing, mail, call, question } = words;
  // A text has its choices in its own words.
  const choices = channel === 'SMS' ? [] : (call?.responses ?? question?.choices ?? []);
  const offered = choices.map((one) => ('spoken' in one && one.spoken) || one.Response);
  return [
    mail && `Subject: ${mail.subject}`,
    call?.recordingId ? `${opening}[A recording was played] ${writtenWords(words)}`.trim() + closing : body,
    mail?.attachments?.length && `[Attached: ${mail.attachments.map(({ name }) => name).join(', ')}]`,
    offered.length && `[Answers offered: ${offered.join(', ')}]`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Numbers the different words of a proof as they are met, and keeps of each only a delivery that has them. */
export function createWordings() {
  const numbers = new Map<string, number>();
  const deliveryIds: string[] = [];
  return {
    deliveryIds,
    numberOf(words: string, deliveryId: string): number {
      const number = numbers.get(words) ?? deliveryIds.push(deliveryId) - 1;
      numbers.set(words, number);
      return number;
    },
  };
}
export type Wordings = ReturnType<typeof createWordings>;

/** Gives the function that reads those words, in the order of their numbers, as they were stored for sending. */
export function createWordingsReader(read: Read) {
  const readWords = createWordsReader(letterText);
  return async function* ({ deliveryIds }: Wordings): AsyncGenerator<ProofWording> {
    for (const ids of batchesOf(deliveryIds, WORDINGS_AT_ONCE)) {
      const { rows, wordsOf } = await read(async (tx) => {
        const { rows } =
          await sql<Worded>`select ${sql.join(COLUMNS.map((column) => sql.ref(column)))} from ${rowsById(ids)} order by place`.execute(
            tx,
          );
        return { rows, wordsOf: await readWords(tx, rows) };
      });
      for (const row of rows) {
        await giveWay();
        const words = wordsOf(row);
        yield {
          Channel: row.channel,
          Language: row.language,
          Text: textOf({ ...row, ...words }),
          SourceText: words.source_body,
        };
      }
    }
  };
}
