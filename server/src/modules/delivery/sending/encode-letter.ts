// A letter is converted to text and encoded with marks in the places of its values, which each mail then fills.
import { randomInt } from 'node:crypto';
import escapeHtml from 'escape-html';
import { giveWay } from '../../../core/paced';
import { type Encoded, encodeText, textOf } from '../../../providers/smtp-parts';
import { fillLetter } from '../letters';

/** No letter holds it by chance. */
const KEY = randomInt(10 ** 12);
/** A heading's text is in capitals, and then so is the mark's letter. */
const MARK = new RegExp(`([xX])${KEY}-(\\d+);`, 'g');
const markOf = (at: number) => `x${KEY}-${at};`;

/** Words that the conversion leaves as they are. It does change other spacing, and a link that begins with #. */
const PLAIN_WORDS = /[^\s\u200B#][^\s\u200B]*(?: [^\s\u200B]+)*/g;

/** A person's values, split into their words and a shape that most people share. */
export function markValues(values: Record<string, string>) {
  const words: string[] = [];
  // The conversion takes "mailto:" off a link.
  const mark = (word: string) => (word.includes('mailto:') ? word : markOf(words.push(word) - 1));
  const shape = Object.entries(values).map(([name, value]): [string, string] => [
    name,
    value.replace(PLAIN_WORDS, mark),
  ]);
  return { shape: Object.fromEntries(shape), words };
}

type Form = (Buffer | { word: number; inCapitals: boolean })[];
export type EncodedLetter = Record<'html' | 'text', Form>;

async function formOf(marked: string): Promise<Form> {
  const form: Form = [];
  let start = 0;
  for (const { 0: mark, 1: letter, 2: word, index } of marked.matchAll(MARK)) {
    await giveWay();
    form.push(...encodeText(marked.slice(start, index)), { word: Number(word), inCapitals: letter === 'X' });
    start = index + mark.length;
  }
  await giveWay();
  return [...form, ...encodeText(marked.slice(start))];
}

export async function encodeLetter(html: string, shape: Record<string, string>): Promise<EncodedLetter> {
  const marked = fillLetter(html, shape);
  return { html: await formOf(marked), text: await formOf(textOf(marked)) };
}

export function fillEncodedLetter({ html, text }: EncodedLetter, words: string[]) {
  const fill = (form: Form, written: string[]): Encoded =>
    form.flatMap((piece) => {
      if (Buffer.isBuffer(piece)) return piece;
      const word = written[piece.word] ?? '';
      return encodeText(piece.inCapitals ? word.toUpperCase() : word);
    });
  return { html: fill(html, words.map(escapeHtml)), text: fill(text, words) };
}
