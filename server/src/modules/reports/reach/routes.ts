import * as api from '@hearthline/shared-api';
import { SEE_EVENTS, SEND_EVENTS } from '@hearthline/shared-api';
import { route, type Route } from '../../../core/http/route';
import { readOccurrence } from '../../scheduling';
import { takeBack, tellByHand } from './hand-notices';
import { readReach } from './read-reach';

export const reachRoutes: Route[] = [
  route(api.getReach, SEE_EVENTS, async ({ tx, actor, params }) =>
    readReach(tx, actor, await readOccurrence(tx, params.id, params.date)),
  ),
  route(api.recordHandNotice, SEND_EVENTS, async ({ tx, actor, params, body }) =>
    tellByHand(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId, body),
  ),
  route(api.withdrawHandNotice, SEND_EVENTS, async ({ tx, actor, params }) =>
    takeBack(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId),
  ),
];
