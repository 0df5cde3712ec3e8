import { IMPORT_MAX_ROWS } from '@hearthline/shared-api';
import { CsvError, parse } from 'csv-parse/sync';
import { badRequest } from '../../../core/http/refusal';
import { recogniseColumns, type ColumnKind } from './columns';

const SEPARATORS = [',', ';', '\t', '|', ':', '~', '^'];
const ROWS_ABOVE_HEADINGS = 30;
const LONGEST_ROW = 100_000;
const MOST_COLUMNS = 500;
const TOO_MANY_ROWS = 'The file has more than 50,000 rows. Split it and import each part.';

export interface TableRow {
  line: number;
  cells: string[];
  /** Why the cells cannot be trusted to stand under their headings. */
  damage?: string;
}

export interface Table {
  headings: string[];
  kinds: (ColumnKind | null)[];
  rows: TableRow[];
}

/** Finds the separator and the row of headings, and gives the rows below it that hold anything. */
export function readTable(text: string): Table {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const {
    separator,
    line,
    cells: headings,
  } = findHeadings(text, declared ? [declared, ...SEPARATORS] : SEPARATORS);
  const repeatedHeadings = headings.join('\n');
  const kinds = recogniseColumns(headings);
  const rows: TableRow[] = [];
  let seen = 0;
  const brokenAt = eachRow(text, separator, (row) => {
    if (row.line <= line) return;
    // Skipped rows cost time too, so they have a limit of their own.
    if (++seen > 2 * IMPORT_MAX_ROWS) throw badRequest(TOO_MANY_ROWS);
    if (row.cells.slice(MOST_COLUMNS).some(Boolean))
      throw badRequest(
        `Line ${row.line} has more than ${MOST_COLUMNS} columns. Remove those that are not needed.`,
      );
    const cells = row.cells.slice(0, MOST_COLUMNS).map(cleanCell);
    if (cells.join('\n') === repeatedHeadings) return;
    const damage = findDamage(row.cells, headings.length, separator);
    // A row with only a number or a remark in an ignored column is nobody.
    if (damage || cells.some((cell, at) => cell !== '' && kinds[at]))
      rows.push({ line: row.line, cells, damage });
    if (rows.length > IMPORT_MAX_ROWS) throw badRequest(TOO_MANY_ROWS);
  });
  if (brokenAt !== undefined) {
    throw badRequest(
      `The row after line ${brokenAt} never ends: a quotation mark (") is opened and not closed, or the row is longer than 100,000 characters.`,
    );
  }
  if (rows.length === 0) throw badRequest('The file has headings, but no people below them.');
  return { headings, kinds, rows };
}

function findHeadings(text: string, separators: string[]) {
  const top = text.slice(0, LONGEST_ROW);
  let best: (TableRow & { separator: string }) | undefined;
  let mostKnown = 0;
  for (const separator of separators) {
    const consider = (row: TableRow) => {
      const cells = row.cells.slice(0, MOST_COLUMNS).map(cleanCell);
      const known = recogniseColumns(cells).filter(Boolean).length;
      // One familiar word among others is prose; alone on its line it may head a list of names.
      if (known <= mostKnown || (known === 1 && cells.length > 1)) return;
      mostKnown = known;
      best = { line: row.line, cells, separator };
    };
    eachRow(top, separator, consider, ROWS_ABOVE_HEADINGS);
  }
  if (best) return best;
  throw badRequest(
    'This file is not a table of people: no row of headings was found. It needs one such as "First Name, Last Name, Type", with a row for each person below it.',
  );
}

/** Visits the rows in order. If one cannot be read, answers the last line that could. */
function eachRow(text: string, separator: string, visit: (row: TableRow) => void, most?: number) {
  let lastLine = 0;
  try {
    parse(withoutFiller(text), {
      delimiter: separator,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      ltrim: true,
      max_record_size: LONGEST_ROW,
      to: most,
      on_record: (cells: string[], { lines }) => {
        const breaks = cells.reduce((sum, cell) => sum + (cell.match(/\n/g)?.length ?? 0), 0);
        visit({ line: lines - breaks, cells });
        lastLine = lines;
        return null;
      },
    });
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
function cleanCell(cell: string): string {
  if (cell === '') return cell;
  return (
    cell
      .normalize('NFC')
      // The parser leaves the quotes on when a space follows the closing one.
      .replace(/^"([^"]*)" +$/, '$1')
      // eslint-disable-next-line no-control-regex -- a terminal's colour codes start with ESC
      .replace(/\x1b\[[\d;]*m|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/g, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .replace(/^="(.*)"$/, '$1')
      .replace(/^'(?=[=+\-@\d])/, '')
  );
}
