import { listFailingContacts } from '@hearthline/shared-api';
import { route } from '../../../core/http/route';
import { readFailingContacts } from './failing-contacts';

export const failingRoutes = [
  route(listFailingContacts, { permission: 'Profiles:Read' }, ({ tx, actor }) =>
    readFailingContacts(tx, actor),
  ),
];
