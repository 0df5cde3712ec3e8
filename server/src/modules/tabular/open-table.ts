import {
  IGNORED_COLUMN,
  IMPORT_MAX_ROWS,
  type ImportLayout,
  type ImportQuery,
} from '@hearthline/shared-api/people';
import { badRequest, Refusal } from '../../core/http/refusal';
import type { Catalog } from './catalog';
import { decodeText } from './decode-text';
import { quoted } from './read-cell';
import { findHeadings, readRows, type TableRow } from './read-table';
import { isArchive, readWorkbook } from './read-workbook';

const SAMPLED_ROWS = 500;
const MOST_SHEETS = 50;

export interface Table<Kind extends string> {
  headings: string[];
  kinds: (Kind | null)[];
  columnOf: Map<Kind | null, number>;
  /** The file's own heading for a kind of column, else our label. */
  headingOf(kind: Kind): string;
  catalog: Catalog<Kind>;
  rows: TableRow[];
  layout: ImportLayout;
  notes: string[];
}

type Choices = Pick<ImportQuery, 'sheet' | 'mapping' | 'encoding'>;

/** Finds the table in a file of any format, and what each of its columns means. */
export async function openTable<Kind extends string>(
  bytes: Buffer,
  catalog: Catalog<Kind>,
  { sheet, mapping, encoding }: Choices,
  mostRows = IMPORT_MAX_ROWS,
): Promise<Table<Kind>> {
  const { text, notes, ...source } = isArchive(bytes)
    ? await chooseSheet(bytes, catalog, sheet)
    : { ...decodeText(bytes, encoding), Sheet: null, Sheets: [] };
  const found = await findHeadings(text, catalog);
  const headings = found.cells;
  const kinds = catalog.recognize(headings, checkMapping(mapping, headings, catalog));
  const isTable = found.areFamiliar || Boolean(mapping?.size);
  const all = await readRows(text, found, mostRows).catch((error: unknown) =>
    isTable ? Promise.reject(error) : [],
  );

  const sampled = all.slice(0, SAMPLED_ROWS);
  const Columns = headings
    .map((Heading, at) => ({
      Position: at + 1,
      Heading,
      ReadAs: kinds[at] ? (catalog.labels.get(kinds[at]) ?? null) : null,
      Field: kinds[at] ?? null,
      Sample: sampled.find(({ cells }) => cells[at])?.cells[at]?.slice(0, 60) ?? '',
    }))
    .filter(({ Heading, Sample }) => Heading || Sample);
  const Fields = [...catalog.labels].map(([Id, Label]) => ({ Id, Label }));
  const layout = { Columns, Fields, ...source };
  const isMappable = source.Sheets.length > 1 || (Columns.length > 1 && all.length > 0);
  const refuse = (message: string) => new Refusal(400, message, isMappable ? { Layout: layout } : {});

  if (!isTable)
    throw refuse(
      `This file is not a table of ${catalog.subject}: no row of headings was found. It needs one such as "${catalog.example}", with a row for each below it.`,
    );
  const missing = catalog.missingFrom(kinds);
  if (missing.length > 0) {
    const named = headings.filter(Boolean).slice(0, 20).map(quoted).join(', ');
    throw refuse(
      `The file has no ${missing.map((kind) => catalog.labels.get(kind)).join(' or ')} column. Its headings are ${named}.`,
    );
  }
  // A row with only a number or a remark in an ignored column holds nothing.
  const rows = all.filter(
    ({ damage, cells }) => damage || cells.some((cell, at) => cell !== '' && kinds[at]),
  );
  if (rows.length === 0) throw refuse(`The file has headings, but no ${catalog.subject} below them.`);
  const columnOf = new Map(kinds.map((kind, at) => [kind, at]));
  const headingOf = (kind: Kind) => headings[columnOf.get(kind) ?? -1] || (catalog.labels.get(kind) ?? '');
  return { headings, kinds, columnOf, headingOf, catalog, rows, layout, notes };
}

async function chooseSheet(bytes: Buffer, catalog: Catalog, wanted?: string) {
  const sheets = await readWorkbook(bytes);
  const Sheets = sheets.map(({ name }) => name);
  const tables = [];
  for (const sheet of sheets.slice(0, MOST_SHEETS))
    if ((await findHeadings(sheet.text, catalog)).areFamiliar) tables.push(sheet);
  const chosen = wanted ? sheets.find(({ name }) => name === wanted) : (tables[0] ?? sheets[0]);
  if (!chosen)
    throw badRequest(
      wanted
        ? `The workbook has no sheet called ${quoted(wanted)} that holds anything.`
        : 'This workbook is empty.',
    );
  const others = tables.filter((sheet) => sheet !== chosen).map(({ name }) => quoted(name));
  const note = `Only the sheet ${quoted(chosen.name)} was read. There are ${catalog.subject} on ${others.join(', ')} too: import each sheet in turn.`;
  return { text: chosen.text, notes: others.length > 0 ? [note] : [], Sheet: chosen.name, Sheets };
}

function checkMapping<Kind extends string>(
  mapping: Choices['mapping'],
  headings: string[],
  catalog: Catalog<Kind>,
) {
  const { labels } = catalog;
  const chosen = new Map<number, Kind | null>();
  for (const [position, id] of mapping ?? []) {
    const at = Number(position) - 1;
    const kind = id === IGNORED_COLUMN ? null : (id as Kind);
    if (!(at in headings))
      throw badRequest(`The mapping names column ${position}, but the file has ${headings.length}.`);
    if (kind && !labels.has(kind)) throw badRequest(`The mapping names ${quoted(id)}, which is not a field.`);
    if (kind && !catalog.mayRepeat(kind) && [...chosen.values()].includes(kind))
      throw badRequest(`The mapping gives two columns to ${labels.get(kind)}.`);
    chosen.set(at, kind);
  }
  return chosen;
}
