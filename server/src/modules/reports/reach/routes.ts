import {
  getReach,
  recordHandNotice,
  SEE_EVENTS,
  SEND_EVENTS,
  withdrawHandNotice,
} from '@hearthline/shared-api';
import { route, type Route } from '../../../core/http/route';
import { readOccurrence } from '../../scheduling';
import { takeBack, tellByHand } from './hand-notices';
import { readReach } from './read-reach';

export const reachRoutes: Route[] = [
  route(getReach, SEE_EVENTS, async ({ tx, actor, params }) =>
    readReach(tx, actor, await readOccurrence(tx, params.id, params.date)),
  ),
  route(recordHandNotice, SEND_EVENTS, async ({ tx, actor, params, body }) =>
    tellByHand(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId, body),
  ),
  route(withdrawHandNotice, SEND_EVENTS, async ({ tx, actor, params }) =>
    takeBack(tx, actor, await readOccurrence(tx, params.id, params.date), params.profileId),
  ),
];
