// A mail can be long, so its HTML is kept once, as a letter, and each delivery has only its person's values.
import { createHash } from 'node:crypto';
import { fillMergeFields, isOnlyMergeFields, mergeFieldsIn } from '@hearthline/shared-api';
import escapeHtml from 'escape-html';
import { sql } from 'kysely';
import { doNothing } from '../../core/database/clauses';
import type { AccountTx } from '../../core/database/database';
import type { Delivery } from './tables';

export interface Letter {
  id: string;
  html: string;
  /** The merge fields in it. */
  fields: string[];
  hasOnlyFields: boolean;
}

export function letterOf(html: string): Letter {
  const hash = createHash('sha256').update(html).digest('hex');
  const id = hash.replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');
  return { id, html, fields: mergeFieldsIn(html), hasOnlyFields: isOnlyMergeFields(html) };
}

export const fillLetter = (html: string, values: Record<string, string> | null | undefined) =>
  fillMergeFields(html, values ?? {}, escapeHtml);

export async function storeLetters(tx: AccountTx, letters: Letter[]): Promise<void> {
  for (const { id, html } of new Map(letters.map((letter) => [letter.id, letter])).values()) {
    const isKept = await tx.selectFrom('letter').select('id').where('id', '=', id).executeTakeFirst();
    if (!isKept) await tx.insertInto('letter').values({ id, html }).onConflict(doNothing).execute();
  }
}

/** The HTML of these letters, by id. */
export async function readLetters(
  tx: AccountTx,
  ids: (string | null)[],
): Promise<Map<string | null, string>> {
  const wanted = [...new Set(ids)].filter((id) => id !== null);
  if (wanted.length === 0) return new Map();
  const letters = await tx
    .selectFrom('letter')
    .select(['id', 'html'])
    .where(sql<boolean>`id = any(${wanted}::uuid[])`)
    .execute();
  return new Map(letters.map(({ id, html }) => [id, html]));
}

export type Words = Pick<
  Delivery,
  'body' | 'source_body' | 'letter_id' | 'source_letter_id' | 'letter_values'
>;

/** The same rows, with each mail's `body` and `source_body` as they left. Those can be long, so give it few rows. */
export async function withExactWords<Row extends Words>(tx: AccountTx, rows: Row[]): Promise<Row[]> {
  const letters = await readLetters(
    tx,
    rows.flatMap((row) => [row.letter_id, row.source_letter_id]),
  );
  return rows.map((row) => {
    const [html, source] = [letters.get(row.letter_id), letters.get(row.source_letter_id)];
    if (html === undefined) return row;
    const source_body = source === undefined ? null : fillLetter(source, row.letter_values);
    return { ...row, body: fillLetter(html, row.letter_values), source_body };
  });
}
