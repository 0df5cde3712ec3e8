import { IMPORT_MAX_BYTES, importProfiles, listGroups } from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { route, routeWithoutTransaction } from '../../core/http/route';
import { describeGroups } from './groups';
import { importRoster } from './import/import-roster';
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

      routeWithoutTransaction(
        importProfiles,
        { permission: 'Profiles:Create' },
        ({ actor, body, query }) => importRoster(context, actor, body, query),
        { bodyLimit: IMPORT_MAX_BYTES },
      ),
    ],
  };
}
