import type { Context, Module } from '../../core/context';
import type { GroupPorts } from './groups/delete-group';
import { groupRoutes } from './groups/group-routes';
import { importRoutes } from './import/import-routes';
import { partnerRoutes } from './partner/routes';
import { profileRoutes } from './profile-routes';

export function peopleModule(context: Context, ports: GroupPorts): Module {
  return {
    routes: [...profileRoutes, ...groupRoutes(ports), ...importRoutes(context), ...partnerRoutes(context)],
  };
}
