import { COMPLIANCE_DATES, type ImportProgress, type ImportQuery } from '@hearthline/shared-api/people';
import { eachPaced } from '../../../core/paced';
import { openTable, settleDates } from '../../tabular';
import { type AccountWords, ColumnCatalog, type ColumnKind, NO_ACCOUNT_WORDS } from './columns';
import { type FileFacts, readLine, type RosterRow } from './read-row';

const DATES: ColumnKind[] = [
  'LifeDate1',
  'LifeDate2',
  'InactiveStartDate',
  'InactiveEndDate',
  ...COMPLIANCE_DATES,
];

export type Roster = Awaited<ReturnType<typeof readRoster>>;

export interface RosterOptions extends Partial<ImportQuery> {
  /** yyyy-MM-dd */
  today: string;
  words?: AccountWords;
  onProgress?: (progress: ImportProgress) => void;
}

/** Reads a file into rows of checked values. It knows nothing of the profiles that exist. */
export async function readRoster(bytes: Buffer, options: RosterOptions) {
  const catalog = new ColumnCatalog(options.words ?? NO_ACCOUNT_WORDS);
  const table = await openTable(bytes, catalog, options);
  const { orders, notes: dateNotes, ambiguousDate } = await settleDates(table, DATES);
  const isExport = table.columnOf.has('ProfileId');
  const file: FileFacts = { ...options, table, typeLabels: catalog.words.types, orders, isExport };

  const rows: RosterRow[] = [];
  let Done = 0;
  await eachPaced(table.rows, (row) => {
    if (Done++ % 1000 === 0)
      options.onProgress?.({ Step: 'Reading', Done: Done - 1, Total: table.rows.length });
    rows.push(...readLine(row, file));
  });
  const { headingOf, headings, kinds } = table;
  const newCustomFields = headings.filter((_, at) => kinds[at] === 'NewCustomField');
  const notes = [...table.notes, ...dateNotes];
  return { rows, table, catalog, notes, ambiguousDate, headingOf, isExport, newCustomFields };
}
