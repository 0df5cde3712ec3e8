import {
  createProfiles,
  deleteProfile,
  getProfile,
  IMPORT_MAX_BYTES,
  importProfiles,
  listGroups,
  listProfiles,
  updateProfile,
} from '@hearthline/shared-api';
import type { Context, Module } from '../../core/context';
import { route, routeWithoutTransaction } from '../../core/http/route';
import { describeGroups } from './groups';
import { importRoster } from './import/import-roster';
import { readProfile } from './read-profiles';
import { addProfiles, changeProfile, removeProfile } from './save-profiles';
import { searchProfiles } from './search-profiles';

export function peopleModule(context: Context): Module {
  return {
    routes: [
      route(listProfiles, { permission: 'Profiles:Read' }, ({ tx, query }) => searchProfiles(tx, query)),
      route(getProfile, { permission: 'Profiles:Read' }, ({ tx, params }) => readProfile(tx, params.id)),
      route(createProfiles, { permission: 'Profiles:Create' }, ({ tx, actor, body }) =>
        addProfiles(tx, actor, body),
      ),
      route(updateProfile, { permission: 'Profiles:Update' }, ({ tx, actor, params, body }) =>
        changeProfile(tx, actor, params.id, body),
      ),
      route(deleteProfile, { permission: 'Profiles:Delete' }, ({ tx, actor, params }) =>
        removeProfile(tx, actor, params.id),
      ),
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
