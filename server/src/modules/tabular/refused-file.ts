import type { ImportRemark } from '@hearthline/shared-api/people';
import { stringify } from 'csv-stringify/sync';
import { batchesOf, eachPaced, giveWay } from '../../core/paced';
import type { Table } from './open-table';

interface ReadRow {
  line: number;
  problems: ImportRemark[];
  /** Why a row that was not refused must come again with those that were. */
  whyKept?: string;
}

const CAUSE = 'Why it was refused';

/** The refused lines as they were written, each after its cause, for the user to mend and import. */
export async function writeRefusedFile<Kind extends string>(
  table: Table<Kind>,
  rows: ReadRow[],
): Promise<string | null> {
  if (rows.every(({ problems }) => problems.length === 0)) return null;
  const causes = new Map<number, string>();
  await eachPaced(rows, ({ line, problems, whyKept }) => {
    const said = problems.map(({ Column, Message }) => (Column ? `${Column}: ${Message}` : Message));
    if (whyKept) said.push(whyKept);
    if (said.length > 0) causes.set(line, [causes.get(line) ?? `Line ${line}.`, ...said].join(' '));
  });

  // A remapped column is named after what it was read as, so that it needs no remapping again.
  const recognized = table.catalog.recognize(table.headings);
  const headings = table.headings.map((heading, at) => {
    const kind = table.kinds[at];
    if (kind === recognized[at] || (kind && table.catalog.keepsHeading?.(kind))) return heading;
    return kind ? (table.catalog.labels.get(kind) ?? heading) : `Ignored: ${heading}`;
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
