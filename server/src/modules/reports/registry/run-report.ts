import { hasPermission, type Rights, whatIsMissing } from '@hearthline/shared-api';
import { SEE_PATIENTS } from '@hearthline/shared-api/followup';
import type { ReportDetail, ReportRequest, ReportRow } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import type { Viewer } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden, notFound } from '../../../core/http/refusal';
import { readAccount, readSisterRights } from '../../identity';
import { COMPLIANCE } from '../compliance/due-dates';
import { bulkReader, pageReader } from '../short-reads';
import { CURRENT_INACTIVES } from './current-inactives';
import { ENTERPRISE_SUMMARY, EVENT_LOG } from './event-reports';
import { FOLLOW_UP_REPORTS } from './follow-up-reports';
import { MESSAGE_REPORT } from './message-report';
import { ON_DEMAND_USAGE } from './on-demand-usage';
import { readParameters } from './parameters';
import { ENTERPRISE_TEXT_REPORT, TEXT_REPLIES } from './reply-reports';
import { type Asked, type Batch, column, type Report } from './report';
import { SYSTEM_USAGE } from './system-usage';
import { TRANSACTION_RECEIPT } from './transaction-receipt';

/** Every report there is. */
export const REPORTS: Report[] = [
  MESSAGE_REPORT,
  SYSTEM_USAGE,
  ON_DEMAND_USAGE,
  EVENT_LOG,
  CURRENT_INACTIVES,
  TEXT_REPLIES,
  COMPLIANCE,
  ENTERPRISE_SUMMARY,
  ENTERPRISE_TEXT_REPORT,
  TRANSACTION_RECEIPT,
  ...FOLLOW_UP_REPORTS,
];

const holdsAny = (rights: Rights, permissions: string[]) =>
  permissions.some((one) => hasPermission(rights, one));

export const reportsFor = (rights: Rights) =>
  REPORTS.filter(({ permissions }) => holdsAny(rights, permissions));

export function findReport(rights: Rights, name: string): Report {
  const report = REPORTS.find((one) => one.name.toLowerCase() === name.toLowerCase());
  if (!report) throw notFound(`The report ${name.slice(0, 100)}`);
  if (!holdsAny(rights, report.permissions))
    throw forbidden(`${report.title} needs the permission ${report.permissions.join(' or ')}.`);
  return report;
}

export const describeReport = ({ localRange, utcRange, texts = [], ...report }: Report): ReportDetail => ({
  Name: report.name,
  Title: report.title,
  Description: report.description,
  Parameters: [...(localRange ?? []), ...(utcRange ?? []), ...texts, ...(report.ignored ?? [])],
  LocalRange: localRange ?? null,
  UtcRange: utcRange ?? null,
  RequiredTexts: texts,
  Columns: report.columns,
});

/** It follows from the reader's rights alone, so that it does not tell whether there are any patients. */
function noteOn(report: Report, accounts: { viewer: Viewer; accountName: string }[]): string | undefined {
  const partial = accounts.filter(({ viewer }) => whatIsMissing(SEE_PATIENTS, viewer, []));
  if (!report.holdsPatients || partial.length === 0) return undefined;
  const where = accounts.length > 1 ? ` in ${partial.map(({ accountName }) => accountName).join(', ')}` : '';
  return `Calls and texts with discharged patients are left out, since you may not see patients${where}. Somebody who may see them can get higher totals.`;
}

/** Checks a request, and gives its rows to be read one batch at a time, account by account. */
export async function openReport({ database, clock }: Context, actor: Actor, request: ReportRequest) {
  const report = findReport(actor, request.ReportName);
  const isOrganization = request.ContextType === 'Organization';
  const sisters = isOrganization
    ? await database.acrossAccounts((tx) => readSisterRights(tx, actor, report.permissions))
    : [];

  const accounts: (Asked & { viewer: Viewer })[] = [];
  for (const viewer of [actor, ...sisters]) {
    const { name: accountName, time_zone: zone } = await database.asUser(viewer, readAccount);
    accounts.push({
      viewer,
      accountName,
      zone,
      ...readParameters(report, request.Parameters, zone, clock.now()),
    });
  }
  accounts.sort((one, other) => one.accountName.localeCompare(other.accountName));
  const addsAccount = isOrganization && !report.isEnterprise;

  async function* rows(readerOf = bulkReader): AsyncGenerator<ReportRow> {
    for (const asked of accounts) {
      let batch: Batch | undefined;
      do {
        const after = batch?.next;
        batch = await readerOf(database, asked.viewer)((tx) => report.read(tx, asked, after));
        for (const row of batch.rows) yield addsAccount ? { Account: asked.accountName, ...row } : row;
      } while (batch.next);
    }
  }
  return {
    report,
    accounts,
    rows,
    Columns: [...(addsAccount ? [column('Account')] : []), ...report.columns],
    Accounts: accounts.map(({ accountName }) => accountName),
    Note: noteOn(report, accounts),
  };
}

export async function runWithLimit(
  context: Context,
  actor: Actor,
  request: ReportRequest & { Limit?: number | null },
) {
  const { rows, Columns, Accounts, Note } = await openReport(context, actor, request);
  const Results: ReportRow[] = [];
  for await (const row of rows(request.Limit ? pageReader : bulkReader)) {
    if (Results.length === request.Limit) return { Results, Columns, Accounts, Note, HasMore: true };
    Results.push(row);
  }
  return { Results, Columns, Accounts, Note, HasMore: false };
}
