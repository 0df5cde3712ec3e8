import {
  exportReport,
  getReport,
  listReportNames,
  listReports,
  RUN_REPORTS,
  runReport,
} from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import { csvDownload } from '../../../core/http/csv-download';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { exportRows } from './export-report';
import { describeReport, findReport, reportsFor, runWithLimit } from './run-report';

export const registryRoutes = (context: Context): Route[] => [
  route(listReportNames, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(({ name }) => name)),
  route(listReports, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(describeReport)),
  route(getReport, RUN_REPORTS, async ({ actor, params }) => describeReport(findReport(actor, params.name))),
  route(runReport, RUN_REPORTS, ({ actor, body }) => runWithLimit(context, actor, body)),
  route(exportReport, RUN_REPORTS, async ({ actor, body, reply }) => {
    const { headings, rows } = await exportRows(context, actor, body);
    return csvDownload(reply, 'report.csv', headings, rows);
  }),
];
