import type { ImportRemark } from '@hearthline/shared-api';
import { stringify } from 'csv-stringify/sync';
import { batchesOf, eachPaced, giveWay } from './paced';
import type { Catalog } from './catalog';
import type { Table } from './open-table';

interface ReadFile {
  rows: { line: number; problems: ImportRemark[]; lacksRelative?: boolean }[];
  table: Table<string>;
  catalog: Catalog;
}

const CAUSE = 'Why it was refused';
const WAITING =
  'Imported, but it names a relative who was not found. Keep this row, so that the two are joined.';

/** The refused lines as they were written, each after its cause, for the user to mend and import. */
export async function writeRefusedFile({ rows, table, catalog }: ReadFile): Promise<string | null> {
  if (rows.every(({ problems }) => problems.length === 0)) return null;
  const causes = new Map<number, string>();
  await eachPaced(rows, ({ line, problems, lacksRelative }) => {
    const said = problems.map(({ Column, Message }) => (Column ? `${Column}: ${Message}` : Message));
    if (lacksRelative) said.push(WAITING);
    if (said.length > 0) causes.set(line, [causes.get(line) ?? `Line ${line}.`, ...said].join(' '));
  });

  // A remapped column is named after what it was read as, so that it needs no remapping again.
  const recognized = catalog.recognize(table.headings);
  const headings = table.headings.map((heading, at) => {
    const kind = table.kinds[at];
    if (kind === recognized[at] || kind === 'NewCustomField') return heading;
    return kind ? (catalog.labels.get(kind) ?? heading) : `Ignored: ${heading}`;
  });
  const from = table.headings[0] === CAUSE ? 1 : 0;
  const lines = table.rows
    .filter(({ line }) => causes.has(line))
    .map(({ line, cells }) => [causes.get(line), ...cells.slice(from)]);

  let text = '\ufeff';
  for (const batch of batchesOf([[CAUSE, ...headings.slice(from)], ...lines], 500)) {
    text += stringify(batch, { escape_formulas: true, record_delimiter: 'windows' });
    await giveWay();
  }
  return text;
}
