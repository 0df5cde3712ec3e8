import * as api from '@hearthline/shared-api';
import { CHANNELS, parseCalendarDate, SEE_COMPLIANCE, SEE_EVENTS } from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { route } from '../../core/http/route';
import { xlsxDownload } from '../../core/http/xlsx-download';
import { readOccurrence } from '../scheduling';
import { readDueDates } from './compliance/due-dates';
import { listChannelResults, summarizeResults } from './event-results';
import { exportResults } from './export/export-results';
import { readFailingContacts } from './failing/failing-contacts';
import { readHistory } from './history/read-history';
import { proofRoutes } from './proof/routes';
import { reachRoutes } from './reach/routes';
import { registryRoutes } from './registry/routes';
import { createLinkMailer } from './scheduled/mail-links';
import { scheduleRoutes } from './scheduled/routes';

const SEE_PROFILES = { permission: 'Profiles:Read' };

function occurrenceAt(tx: AccountTx, { id, yyyy, MM, dd }: Record<'id' | 'yyyy' | 'MM' | 'dd', number>) {
  const given = [yyyy, MM, dd].map((part) => String(part).padStart(2, '0')).join('-');
  if (!parseCalendarDate(given)) throw badRequest(`${given} is not a real date.`);
  return readOccurrence(tx, id, given);
}

export function reportsModule(context: Context): Module {
  return {
    workers: [createLinkMailer(context)],
    routes: [
      route(api.getCompliance, SEE_COMPLIANCE, ({ tx }) => readDueDates(tx)),
      route(api.listFailingContacts, SEE_PROFILES, async ({ tx, actor, query }) =>
        (await readFailingContacts(tx, actor, query)).Contacts,
      ),
      route(api.searchFailingContacts, SEE_PROFILES, ({ tx, actor, query }) => readFailingContacts(tx, actor, query)),
      route(api.getDeliveryHistory, SEE_EVENTS, ({ tx, actor, params, query }) =>
        readHistory(tx, actor, params.id, query),
      ),
      ...scheduleRoutes(context),
      ...registryRoutes(context),
      ...reachRoutes,
      route(api.getResultSummary, SEE_EVENTS, async ({ tx, params }) =>
        summarizeResults(tx, await occurrenceAt(tx, params)),
      ),
      route(api.getEventSummary, SEE_EVENTS, async ({ tx, params }) =>
        summarizeResults(tx, await readOccurrence(tx, params.id, params.date)),
      ),
      ...proofRoutes,
      route(api.exportEventResults, SEE_EVENTS, async ({ tx, actor, params, reply }) => {
        const occurrence = await occurrenceAt(tx, params);
        const { fileName, sheets } = await exportResults(tx, context.database, actor, occurrence);
        return xlsxDownload(reply, fileName, sheets);
      }),
      ...CHANNELS.map((channel) =>
        route(api.listResults[channel], SEE_EVENTS, async ({ tx, params, query }) =>
          listChannelResults(tx, await occurrenceAt(tx, params), channel, query),
        ),
      ),
    ],
  };
}
