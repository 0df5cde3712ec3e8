import { getDeliveryHistory, SEE_EVENTS } from '@hearthline/shared-api';
import { route } from '../../../core/http/route';
import { readHistory } from './read-history';

export const historyRoutes = [
  route(getDeliveryHistory, SEE_EVENTS, ({ tx, actor, params, query }) =>
    readHistory(tx, actor, params.id, query),
  ),
];
