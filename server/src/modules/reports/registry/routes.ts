import * as api from '@hearthline/shared-api/reports';
import { RUN_REPORTS } from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import { csvDownload } from '../../../core/http/csv-download';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { exportRows } from './export-report';
import { describeReport, findReport, reportsFor, runWithLimit } from './run-report';

export const registryRoutes = (context: Context): Route[] => [
  route(api.listReportNames, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(({ name }) => name)),
  route(api.listReports, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(describeReport)),
  route(api.getReport, RUN_REPORTS, async ({ actor, params }) =>
    describeReport(findReport(actor, params.name)),
  ),
  route(api.runReport, RUN_REPORTS, ({ actor, body }) => runWithLimit(context, actor, body)),
  route(api.exportReport, RUN_REPORTS, async ({ actor, body, reply }) => {
    const { headings, rows } = await exportRows(context, actor, body);
    return csvDownload(reply, 'report.csv', headings, rows);
  }),
];
