import { pipeline } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { badRequest } from '../../core/http/refusal';
import { giveWay } from '../../core/paced';
import type { Catalog } from './catalog';

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^'];
const ROWS_ABOVE_HEADINGS = 30;
const LONGEST_ROW = 100_000;
const MOST_COLUMNS = 500;
const SLICE_BYTES = 32_768;

export interface TableRow {
  line: number;
  cells: string[];
  /** Why the cells cannot be trusted to stand under their headings. */
  damage?: string;
}

export interface Headings {
  line: number;
  cells: string[];
  separator: string;
  /** False when no row has familiar headings, and this is merely the first of the widest. */
  areFamiliar: boolean;
}

/** Finds the separator and the row of headings. */
export async function findHeadings(text: string, catalog: Catalog): Promise<Headings> {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const top = text.slice(0, LONGEST_ROW);
  let best: Headings = { line: 1, cells: [], separator: ',', areFamiliar: false };
  let mostKnown = 0;
  for (const separator of declared ? [declared, ...SEPARATORS] : SEPARATORS) {
    const consider = (row: TableRow) => {
      const cells = row.cells.slice(0, MOST_COLUMNS).map(cleanCell);
      const known = catalog.recognize(cells).filter(Boolean).length;
      // One familiar word among others is prose; alone on its line it may head a list of names.
      const areFamiliar = known > 1 || (known === 1 && cells.length === 1);
      const isWider = cells.filter(Boolean).length > best.cells.filter(Boolean).length;
      if (areFamiliar ? known <= mostKnown : best.areFamiliar || !isWider) return;
      if (areFamiliar) mostKnown = known;
      best = { line: row.line, cells, separator, areFamiliar };
    };
    await eachRow(top, separator, consider, ROWS_ABOVE_HEADINGS);
  }
  return best;
}

/** The rows below the headings that hold anything. */
export async function readRows(
  text: string,
  { line, cells: headings, separator }: Headings,
  mostRows: number,
): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  const brokenAt = await eachRow(text, separator, (row) => {
    if (row.line <= line) return;
    if (row.cells.slice(MOST_COLUMNS).some(Boolean))
      throw badRequest(
        `Line ${row.line} has more than ${MOST_COLUMNS} columns. Remove those that are not needed.`,
      );
    const cells = row.cells.slice(0, MOST_COLUMNS).map(cleanCell);
    if (!cells.some(Boolean) || headings.every((heading, at) => heading === cells[at])) return;
    rows.push({ line: row.line, cells, damage: findDamage(row.cells, headings.length, separator) });
    if (rows.length > mostRows)
      throw badRequest(
        `The file has more than ${mostRows.toLocaleString('en-US')} rows. Split it and import each part.`,
      );
  });
  if (brokenAt !== undefined) {
    throw badRequest(
      `The row after line ${brokenAt} never ends: a quotation mark (") is opened and not closed, or the row is longer than 100,000 characters.`,
    );
  }
  return rows;
}

/** Visits the rows in order. If one cannot be read, answers the last line that could. */
async function eachRow(text: string, separator: string, visit: (row: TableRow) => void, most = Infinity) {
  let lastLine = 0;
  let count = 0;
  const parser = parse({
    delimiter: separator,
    record_delimiter: '\n',
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    ltrim: true,
    max_record_size: LONGEST_ROW,
    on_record: (cells: string[], { lines }) => {
      const breaks = cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 0);
      if (++count <= most) visit({ line: lines - breaks, cells });
      lastLine = lines;
      return null;
    },
  });
  const bytes = Buffer.from(withoutFiller(text));
  async function* slices() {
    for (let start = 0; start < bytes.length && count < most; start += SLICE_BYTES) {
      await giveWay();
      yield bytes.subarray(start, start + SLICE_BYTES);
    }
  }
  try {
    await pipeline(slices(), parser.resume());
    return undefined;
  } catch (error) {
    if (error instanceof CsvError) return lastLine;
    throw error;
  }
}

/** Excel can write a million rows of bare separators, and text copied from a chat keeps its code fence. */
const withoutFiller = (text: string) => text.replace(/^(?:[,;|\t ]+|```\w*)$/gm, '');

function findDamage(cells: string[], width: number, separator: string): string | undefined {
  const holdsARow = (cell: string) =>
    cell.includes('\n') &&
    cell.split('\n').some((line) => line.split(separator).length >= Math.max(width, 3));
  if (cells.some(holdsARow))
    return 'A quotation mark (") on this row is not closed, so it swallows the rows after it. Remove it.';
  if (cells.slice(width).some((cell) => cell.trim() !== ''))
    return `This row has ${cells.length} cells under ${width} headings. Put quotation marks around any value that holds a "${separator}".`;
  return undefined;
}

/** One line of plain text, without the wrappers that keep a spreadsheet from reading it as a number or formula. */
export function cleanCell(cell: string): string {
  if (/^[\w@.()-]*$/.test(cell)) return cell;
  return (
    cell
      .normalize('NFC')
      // The parser leaves the quotes on when a space follows the closing one.
      .replace(/^"([^"]*)" +$/, '$1')
      // eslint-disable-next-line no-control-regex -- a terminal's color codes start with ESC
      .replace(/\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/^="(.*)"$/, '$1')
      .replace(/^'(?=[=+\-@\d＝＋－＠])/, '')
  );
}
