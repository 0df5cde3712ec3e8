import { SEE_EVENTS, SEND_EVENTS } from '@hearthline/shared-api/events';
import * as api from '@hearthline/shared-api/reports';
import type { Context } from '../../../core/context';
import { route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { readOccurrence } from '../../scheduling';
import { readerFor } from '../short-reads';
import { takeBack, tellByHand } from './hand-notices';
import { readReach } from './read-reach';

export const reachRoutes = ({ database }: Context): Route[] => [
  routeWithoutTransaction(api.getReach, SEE_EVENTS, ({ actor, params, query }) =>
    readReach(readerFor(database, actor, query), actor, params, query),
  ),
  route(api.recordHandNotice, SEND_EVENTS, async ({ tx, actor, params, body }) =>
    tellByHand(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId, body),
  ),
  route(api.withdrawHandNotice, SEND_EVENTS, async ({ tx, actor, params }) =>
    takeBack(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId),
  ),
];
