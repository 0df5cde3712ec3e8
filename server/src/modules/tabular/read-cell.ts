import type { ImportRemark } from '@hearthline/shared-api/people';
import { foldText } from '../../core/fold-text';
import type { Table } from './open-table';

/** What a cell says. Without a value it changes nothing; with a problem its row is refused. */
export interface Reading<Value> {
  value?: Value;
  note?: string;
  problem?: string;
}

export type Reader<Value> = (cell: string) => Reading<Value>;

export const quoted = (cell: string) => `"${cell.length > 60 ? `${cell.slice(0, 60)}…` : cell}"`;

/** A remark on a row, under the heading of the column that it concerns, if any. */
export const remark = (Message: string, Column = ''): ImportRemark => ({ Column, Message });

/** What people and exports write where they have nothing. */
export const saysNothing = (cell: string) =>
  /^(|[\p{Pd}?]+|#?n\/a|n\.?a\.?|none|null|nan|unknown|tbd|\\N|[ ()_-]+)$/iu.test(cell);

/** Reads the cells of one row by their columns' meanings, and gathers what there is to say about them. */
export function rowReader<Kind extends string>({ columnOf, headingOf }: Table<Kind>, cells: string[]) {
  const problems: ImportRemark[] = [];
  const notes: ImportRemark[] = [];
  const cellOf = (kind: Kind) => cells[columnOf.get(kind) ?? -1] ?? '';
  const refuse = (kind: Kind, message: string) => void problems.push(remark(message, headingOf(kind)));

  /** In a literal cell, a word such as None is a value. */
  function read<Value>(kind: Kind, reader: Reader<Value>, isLiteral = false) {
    const cell = cellOf(kind);
    if (cell === '' || (!isLiteral && saysNothing(cell))) return undefined;
    const { value, note, problem } = reader(cell);
    if (note) notes.push(remark(note, headingOf(kind)));
    if (problem) refuse(kind, problem);
    return value;
  }
  return { cellOf, read, refuse, problems, notes };
}

export const asText = (value: string) => ({ value });

/** Some programs write a column of whole numbers as 4.0 and 12.0. */
export const withoutPointZero = (text: string) => text.replace(/^(\d+)\.0$/, '$1');

/** The digits of a number that a spreadsheet wrote as 1.00171E+05. Undefined for any other cell. */
export function readScientific(cell: string, what: string): Reading<string> | undefined {
  const [, first, rest = '', power] = /^(\d)(?:[.,](\d+)E\+?|E\+)(\d\d?)$/i.exec(cell) ?? [];
  if (!power) return undefined;
  if (rest.length >= Number(power) && !Number(rest.slice(Number(power))))
    return { value: first + rest.slice(0, Number(power)) };
  return {
    problem: `Excel rounded this ${what} to ${cell}, so its last digits are lost. Format the column as Text and enter it again.`,
  };
}

export function readYesNo(cell: string): Reading<boolean> {
  const word = foldText(cell).replace('\ufe0f', '');
  if (/^(y|yes|t|true|1|x|on|ok|si|checked|opt(ed)?in|[✓✔☑✅])$/u.test(word) || cell === '1.0')
    return { value: true };
  if (/^(n|no|f|false|00?|off|unchecked|opt(ed)?out|[☐❌])$/u.test(word)) return { value: false };
  return { problem: `${quoted(cell)} is neither Yes nor No.` };
}

export function readTime(cell: string): Reading<string> {
  const [, hours, minutes, half] =
    /^(\d\d?)(?:[:.]?([0-5]\d)(?::00)?)? ?(?:([ap])\.?m?\.?)?$/i.exec(cell) ?? [];
  const hour = Number(hours);
  // A bare 9 could be morning or evening.
  if (half ? hour < 1 || hour > 12 : !minutes || hour > 23)
    return { problem: `${quoted(cell)} is not a time of day. Write it like 9:00 PM or 21:00.` };
  const ofDay = half ? (hour % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  return { value: `${String(ofDay).padStart(2, '0')}:${minutes ?? '00'}` };
}
