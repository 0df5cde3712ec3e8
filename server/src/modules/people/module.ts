import type { Context, Module } from '../../core/context';
import type { GroupPorts } from './groups/delete-group';
import { groupRoutes } from './groups/group-routes';
import { importRoutes } from './import/import-routes';
import { partnerRoutes } from './partner/routes';
import { profileRoutes } from './profile-routes';
import { registerAuditNames } from '../audit';
import { createStagingSweep } from './staging/clear-staged';
import { AUDITED_NAMES, auditedName } from './profile-row';

registerAuditNames(
  { actions: /^profile\.(updated|unsubscribed)$/, shownAs: 'name', nameOf: auditedName, all: AUDITED_NAMES },
  {
    actions: /^(event\.toldByHand|template\.sent)/,
    idIn: 'profile',
    shownAs: 'profile',
    nameOf: auditedName,
  },
);

export function peopleModule(context: Context, ports: GroupPorts): Module {
  return {
    routes: [
      ...profileRoutes(context),
      ...groupRoutes(ports),
      ...importRoutes(context),
      ...partnerRoutes(context),
    ],
    workers: [createStagingSweep(context)],
  };
}
