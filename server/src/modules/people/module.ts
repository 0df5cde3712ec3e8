import { listGroups } from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { route } from '../../core/http/route';
import { describeGroups } from './groups';
import { importRoutes } from './import/import-routes';
import { profileRoutes } from './profile-routes';

export function peopleModule(context: Context): Module {
  return {
    routes: [
      ...profileRoutes,

      route(
        listGroups,
        { permission: ['Groups:Read', 'Profiles:Read', 'Calendar Announcement:Create'] },
        ({ tx, query }) => describeGroups(tx, query),
      ),

      ...importRoutes(context),
    ],
  };
}
