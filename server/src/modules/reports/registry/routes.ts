import { getReport, listReportNames, listReports, RUN_REPORTS, runReport } from '@hearthline/shared-api';
import type { Context } from '../../../core/context';
import { type Route, routeWithoutTransaction as route } from '../../../core/http/route';
import { describeReport, findReport, reportsFor, runWithLimit } from './run-report';

export const registryRoutes = (context: Context): Route[] => [
  route(listReportNames, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(({ name }) => name)),
  route(listReports, RUN_REPORTS, async ({ actor }) => reportsFor(actor).map(describeReport)),
  route(getReport, RUN_REPORTS, async ({ actor, params }) => describeReport(findReport(actor, params.name))),
  route(runReport, RUN_REPORTS, ({ actor, body }) => runWithLimit(context, actor, body)),
];
