import { formatPhone } from '@hearthline/shared-api';
import type { ReportColumn, ReportRequest, ReportRow } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { recordAudit } from '../../audit';
import { readAccount, typeLabelsOf } from '../../identity';
import { openReport } from './run-report';

/** What Excel would rewrite as a number or a date: 007, a long run of digits, 12E3, 1.10 or 2-14. */
const WOULD_BE_REWRITTEN = /^(0\d+|\d{12,}|\d+e\d+|\d+([-/.:]\d+)+)$/i;

function writeCell(
  { Key, Type }: ReportColumn,
  row: ReportRow,
  typeLabels: Record<string, string>,
): string | number {
  const value = row[Key] ?? '';
  if (typeof value === 'number') return value;
  if (Type === 'userType') return typeLabels[value] ?? value;
  if (Type !== 'text' && Type !== 'phone') return value;
  const text = Type === 'phone' ? formatPhone(value) : value;
  // A tab at the end does not show, and makes the cell text without the help of a formula.
  return WOULD_BE_REWRITTEN.test(text) ? `${text}\t` : text;
}

/** Every row of a report as staff read it. Each account that it covers has the export in its own audit log. */
export async function exportRows(context: Context, actor: Actor, request: ReportRequest) {
  const { report, rows, accounts, Columns, Note } = await openReport(context, actor, request);
  for (const { viewer, from, until } of accounts) {
    const details = {
      name: report.title,
      context: request.ContextType,
      ...(from < until && { from, until }),
    };
    await context.database.asUser(viewer, (tx) =>
      recordAudit(tx, actor, { action: 'report.exported', subject: report.name, details }),
    );
  }
  const typeLabels = typeLabelsOf(await context.database.asUser(actor, readAccount));
  async function* cells() {
    for await (const row of rows()) yield Columns.map((one) => writeCell(one, row, typeLabels));
    if (Note) yield Columns.map((_, at) => (at === 0 ? `Note: ${Note}` : ''));
  }
  return { headings: Columns.map(({ Label }) => Label), rows: cells() };
}
