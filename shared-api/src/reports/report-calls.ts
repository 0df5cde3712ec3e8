import * as v from 'valibot';
import { defineCall } from '../call';
import { oneOf, requiredText, wholeNumber } from '../fields';
import type { Gate } from '../rules/access';

/** Whoever holds one of these has some report. Each report checks its own. */
export const RUN_REPORTS: Gate = {
  permission: [
    'Reports:93',
    'Reports:115',
    'Enterprise:Read',
    'Discharged Patients:Read',
    'Discharged Patients:Update',
  ],
};

export const REPORT_CONTEXTS = ['Account', 'Organization'] as const;

export const ReportColumn = v.object({
  Key: v.string(),
  Label: v.string(),
  /** A date is yyyy-MM-dd, a time HH:mm, and a datetime both, in the account's zone. */
  Type: v.picklist(['text', 'number', 'date', 'time', 'datetime', 'phone', 'userType']),
});
export type ReportColumn = v.InferOutput<typeof ReportColumn>;

export const ReportRow = v.record(v.string(), v.nullable(v.union([v.string(), v.number()])));
export type ReportRow = v.InferOutput<typeof ReportRow>;

export const ReportDetail = v.object({
  Name: v.string(),
  Title: v.string(),
  Description: v.string(),
  Parameters: v.array(v.string()),
  /** The names of its start and end in the account's time, and in UTC. Either pair is enough. The end is inclusive. */
  LocalRange: v.nullable(v.tuple([v.string(), v.string()])),
  UtcRange: v.nullable(v.tuple([v.string(), v.string()])),
  /** The other parameters that must be given. */
  RequiredTexts: v.array(v.string()),
  Columns: v.array(ReportColumn),
});
export type ReportDetail = v.InferOutput<typeof ReportDetail>;

export const ReportRequest = v.object({
  ReportName: requiredText('ReportName is required', 100, 'ReportName must not exceed 100 characters'),
  /** A name ignores case and its @. A time is yyyy-MM-dd, which may go on with HH:mm:ss. */
  Parameters: v.nullish(
    v.record(
      v.string(),
      v.nullable(
        v.pipe(
          v.union([v.string(), v.number()], 'A parameter must be text'),
          v.transform(String),
          v.maxLength(200, 'A parameter must not exceed 200 characters'),
        ),
      ),
      'Parameters must be values by name',
    ),
    {},
  ),
  ContextType: v.nullish(oneOf('ContextType', REPORT_CONTEXTS), 'Account'),
});
export type ReportRequest = v.InferOutput<typeof ReportRequest>;

export const listReportNames = defineCall({
  method: 'GET',
  path: '/api/v2/report',
  summary: 'The names of the reports that the caller may run.',
  response: v.array(v.string()),
});

export const listReports = defineCall({
  method: 'GET',
  path: '/api/v2/reports/catalog',
  summary: 'The same reports, each with its parameters and columns.',
  response: v.array(ReportDetail),
});

export const getReport = defineCall({
  method: 'GET',
  path: '/api/v2/report/:name',
  summary: "One report's parameters and columns.",
  params: v.object({ name: v.string() }),
  response: ReportDetail,
});

export const runReport = defineCall({
  method: 'POST',
  path: '/api/v2/report',
  summary:
    "Run a report for the account, or for those of its organization's accounts in which the caller may run it.",
  body: v.object({
    ...ReportRequest.entries,
    /** For a screen. Without it, every row comes. */ Limit: v.nullish(wholeNumber('Limit', 1, 100_000)),
  }),
  response: v.object({
    Results: v.array(ReportRow),
    Columns: v.array(ReportColumn),
    /** The names of the accounts that it covers. */
    Accounts: v.array(v.string()),
    /** What the reader's rights leave out. The export has it as its last row. */
    Note: v.optional(v.string()),
    /** There are more rows than Limit. */
    HasMore: v.boolean(),
  }),
});

export const exportReport = defineCall({
  method: 'POST',
  path: '/api/v2/report/export',
  summary: 'Every row of a report, as report.csv. It is audited.',
  body: ReportRequest,
  response: 'file',
});
