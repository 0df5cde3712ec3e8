import {
  CHANNELS,
  exportEventResults,
  getEventSummary,
  getResultSummary,
  listResults,
  parseCalendarDate,
  SEE_EVENTS,
} from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { route } from '../../core/http/route';
import { xlsxDownload } from '../../core/http/xlsx-download';
import { readOccurrence } from '../scheduling';
import { listChannelResults, summarizeResults } from './event-results';
import { exportResults } from './export/export-results';
import { proofRoutes } from './proof/routes';
import { complianceRoutes } from './compliance/routes';
import { failingRoutes } from './failing/routes';
import { historyRoutes } from './history/routes';
import { reachRoutes } from './reach/routes';
import { registryRoutes } from './registry/routes';
import { createLinkMailer } from './scheduled/mail-links';
import { scheduleRoutes } from './scheduled/routes';

function occurrenceAt(tx: AccountTx, { id, yyyy, MM, dd }: Record<'id' | 'yyyy' | 'MM' | 'dd', number>) {
  const given = [yyyy, MM, dd].map((part) => String(part).padStart(2, '0')).join('-');
  if (!parseCalendarDate(given)) throw badRequest(`${given} is not a real date.`);
  return readOccurrence(tx, id, given);
}

export function reportsModule(context: Context): Module {
  return {
    workers: [createLinkMailer(context)],
    routes: [
      ...complianceRoutes,
      ...failingRoutes,
      ...historyRoutes,
      ...scheduleRoutes(context),
      ...registryRoutes(context),
      ...reachRoutes,
      route(getResultSummary, SEE_EVENTS, async ({ tx, params }) =>
        summarizeResults(tx, await occurrenceAt(tx, params)),
      ),
      route(getEventSummary, SEE_EVENTS, async ({ tx, params }) =>
        summarizeResults(tx, await readOccurrence(tx, params.id, params.date)),
      ),
      ...proofRoutes,
      route(exportEventResults, SEE_EVENTS, async ({ tx, actor, params, reply }) => {
        const { fileName, sheets } = await exportResults(
          tx,
          context.database,
          actor,
          await occurrenceAt(tx, params),
        );
        return xlsxDownload(reply, fileName, sheets);
      }),
      ...CHANNELS.map((channel) =>
        route(listResults[channel], SEE_EVENTS, async ({ tx, params, query }) =>
          listChannelResults(tx, await occurrenceAt(tx, params), channel, query),
        ),
      ),
    ],
  };
}
