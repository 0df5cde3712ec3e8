import {
  hasPermission,
  type ReportDetail,
  type ReportRequest,
  type ReportRow,
  type Rights,
} from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import type { Viewer } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden, notFound } from '../../../core/http/refusal';
import { readAccount, readSisterRights } from '../../identity';
import { readParameters } from './parameters';
import { type Asked, type Batch, column, type Report } from './report';
import { REPORTS } from './reports';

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

export const describeReport = ({
  localRange,
  utcRange,
  texts = [],
  ignored = [],
  ...report
}: Report): ReportDetail => ({
  Name: report.name,
  Title: report.title,
  Description: report.description,
  Parameters: [...(localRange ?? []), ...(utcRange ?? []), ...texts, ...ignored],
  LocalRange: localRange ?? null,
  UtcRange: utcRange ?? null,
  RequiredTexts: texts,
  Columns: report.columns,
});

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

  async function* rows(): AsyncGenerator<ReportRow> {
    for (const asked of accounts) {
      let batch: Batch | undefined;
      do {
        const after = batch?.next;
        batch = await database.asUser(asked.viewer, (tx) => report.read(tx, asked, after));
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
  };
}

export async function runWithLimit(
  context: Context,
  actor: Actor,
  request: ReportRequest & { Limit?: number | null },
) {
  const { rows, Columns, Accounts } = await openReport(context, actor, request);
  const Results: ReportRow[] = [];
  for await (const row of rows()) {
    if (Results.length === request.Limit) return { Results, Columns, Accounts, HasMore: true };
    Results.push(row);
  }
  return { Results, Columns, Accounts, HasMore: false };
}
