import { readLetters, type Words } from '../delivery';
import type { AccountTx } from './tables';

/** Makes from a letter's HTML the function that gives one person's words, in whichever form is wanted. */
export type LetterForm = (html: string) => (values: Record<string, string>) => string;

/**
 * For rows that are read batch by batch. It resolves with the function that gives one of them its exact words, so that
 * a long mail is filled only when its turn comes. A letter is kept for as long as each batch has it.
 */
export function createWordsReader(form: LetterForm) {
  let kept = new Map<string | null, ReturnType<LetterForm>>();
  return async (tx: AccountTx, rows: Words[]) => {
    const wanted = new Set(rows.flatMap((row) => [row.letter_id, row.source_letter_id]));
    const letters = new Map([...kept].filter(([id]) => wanted.has(id)));
    for (const [id, html] of await readLetters(
      tx,
      [...wanted].filter((id) => !letters.has(id)),
    ))
      letters.set(id, form(html));
    if (letters.size > 0) kept = letters;
    return ({ body, source_body, letter_id, source_letter_id, letter_values }: Words) => ({
      body: letters.get(letter_id)?.(letter_values ?? {}) ?? body,
      source_body: letters.get(source_letter_id)?.(letter_values ?? {}) ?? source_body,
    });
  };
}
