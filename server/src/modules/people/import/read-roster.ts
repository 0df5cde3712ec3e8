import { COMPLIANCE_DATES, type ImportProgress, type ImportQuery } from '@hearthline/shared-api';
import { ColumnCatalog, NO_ACCOUNT_WORDS, type AccountWords, type ColumnKind } from './columns';
import { openTable, type Table } from './open-table';
import { eachPaced } from './paced';
import { readLine, type FileFacts, type RosterRow } from './read-row';
import { decideDateOrder, weighDate, type DateEvidence, type DateOrder } from './written-dates';

const DATES: ColumnKind[] = [
  'LifeDate1',
  'LifeDate2',
  'InactiveStartDate',
  'InactiveEndDate',
  ...COMPLIANCE_DATES,
];

export interface Roster extends Pick<FileFacts, 'headingOf' | 'isExport'> {
  rows: RosterRow[];
  table: Table;
  catalog: ColumnCatalog;
  notes: string[];
  ambiguousDate: string | null;
}

export interface RosterOptions extends Pick<ImportQuery, 'defaultType' | 'sheet' | 'mapping' | 'dateOrder'> {
  /** yyyy-MM-dd */
  today: string;
  words?: AccountWords;
  onProgress?: (progress: ImportProgress) => void;
}

/** Reads a file into rows of checked values. It knows nothing of the profiles that exist. */
export async function readRoster(bytes: Buffer, options: RosterOptions): Promise<Roster> {
  const catalog = new ColumnCatalog(options.words ?? NO_ACCOUNT_WORDS);
  const table = await openTable(bytes, catalog, options);
  const { headings, kinds } = table;
  const headingOf = (kind: ColumnKind) => headings[kinds.indexOf(kind)] || (catalog.labels.get(kind) ?? '');
  const { orders, notes, ambiguousDate } = await settleDates(table);
  const file: FileFacts = {
    ...options,
    table,
    typeLabels: catalog.words.types,
    orders,
    headingOf,
    columnOf: new Map(kinds.map((kind, at) => [kind, at])),
    isExport: kinds.includes('ProfileId'),
  };

  const rows: RosterRow[] = [];
  let Done = 0;
  await eachPaced(table.rows, (row) => {
    if (Done++ % 1000 === 0)
      options.onProgress?.({ Step: 'Reading', Done: Done - 1, Total: table.rows.length });
    rows.push(...readLine(row, file));
  });
  return {
    rows,
    table,
    catalog,
    notes: [...table.notes, ...notes],
    ambiguousDate,
    headingOf,
    isExport: file.isExport,
  };
}

async function settleDates({ kinds, rows }: Table) {
  const columns = DATES.filter((kind) => kinds.includes(kind)).map((kind) => ({
    kind,
    at: kinds.indexOf(kind),
    evidence: {} as DateEvidence,
  }));
  await eachPaced(rows, ({ cells }) => {
    for (const { at, evidence } of columns) if (cells[at]) weighDate(cells[at], evidence);
  });
  const orders = new Map<ColumnKind, DateOrder>();
  const notes = new Map<DateOrder, string>();
  let ambiguousDate: string | null = null;
  for (const { kind, evidence } of columns) {
    const { order, proof } = decideDateOrder(
      evidence,
      columns.map((column) => column.evidence),
    );
    orders.set(kind, order);
    if (!evidence.doubtful) continue;
    const first = order === 'day-first' ? 'day' : 'month';
    if (!proof) ambiguousDate ??= evidence.doubtful;
    else if (!notes.has(order))
      notes.set(
        order,
        `Dates such as ${evidence.doubtful} were read with the ${first} first, because the file also has ${proof}.`,
      );
  }
  return { orders, notes: [...notes.values()], ambiguousDate };
}
