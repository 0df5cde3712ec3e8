import { hasPermission, SCHEDULE_REPORTS } from '@hearthline/shared-api';
import type { Colleague } from '../../identity';
import type { Report } from '../registry/report';
import { reportsFor } from '../registry/run-report';

/** A link carries a period and nothing else. */
export const isSchedulable = (report: Report) => !report.texts?.length;

export const hasPeriod = (report: Report) => Boolean(report.localRange ?? report.utcRange);

/** Those for whom the link would work: they may open the Reports page, and run this report. */
export const readersOf = (report: Report, colleagues: Colleague[]): number[] =>
  colleagues
    .filter(
      ({ rights }) =>
        hasPermission(rights, SCHEDULE_REPORTS.permission) && reportsFor(rights).includes(report),
    )
    .map(({ id }) => id);
