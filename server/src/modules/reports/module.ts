import { SEE_EVENTS } from '@hearthline/shared-api/events';
import * as api from '@hearthline/shared-api/reports';
import { SEE_COMPLIANCE } from '@hearthline/shared-api/reports';
import type { Context, Module } from '../../core/context';
import { route } from '../../core/http/route';
import { createSweep } from '../../core/sweep';
import { readDueDates } from './compliance/due-dates';
import { readFailingContacts } from './failing/failing-contacts';
import { sweepSuspects } from './failing/sweep-suspects';
import { readHistory } from './history/read-history';
import { proofRoutes } from './proof/routes';
import { reachRoutes } from './reach/routes';
import { registryRoutes } from './registry/routes';
import { resultRoutes } from './results/routes';
import { createLinkMailer } from './scheduled/mail-links';
import { scheduleRoutes } from './scheduled/routes';

const SEE_PROFILES = { permission: 'Profiles:Read' };

export function reportsModule(context: Context): Module {
  return {
    workers: [createLinkMailer(context), createSweep(context.log, () => sweepSuspects(context.database))],
    routes: [
      route(api.getCompliance, SEE_COMPLIANCE, ({ tx }) => readDueDates(tx)),
      route(
        api.listFailingContacts,
        SEE_PROFILES,
        async ({ tx, actor, query }) => (await readFailingContacts(tx, actor, query)).Contacts,
      ),
      route(api.searchFailingContacts, SEE_PROFILES, ({ tx, actor, query }) =>
        readFailingContacts(tx, actor, query),
      ),
      route(api.getDeliveryHistory, SEE_EVENTS, ({ tx, actor, params, query }) =>
        readHistory(tx, actor, params.id, query),
      ),
      ...scheduleRoutes(context),
      ...registryRoutes(context),
      ...reachRoutes(context),
      ...resultRoutes(context),
      ...proofRoutes(context),
    ],
  };
}
