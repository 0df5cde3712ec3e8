import { hasPermission } from '@hearthline/shared-api';
import * as api from '@hearthline/shared-api/people';
import { type PartnerSync, PROFILE_SYNC_FEATURE } from '@hearthline/shared-api/people';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import type { Actor } from '../../../core/http/actor';
import { forbidden } from '../../../core/http/refusal';
import { route, type Route, routeWithoutTransaction } from '../../../core/http/route';
import { recordAudit } from '../../audit';
import { listSisterAccounts } from '../../identity';
import { lockRoster } from '../lock-roster';
import { assertSyncIsOn } from './sync-is-on';
import { syncCategories, syncGroups } from './sync-groups';
import { syncProfiles } from './sync-profiles';
import { copyProfile, searchTenantProfiles } from './tenant-profiles';

const MAY_ADD = { permission: 'Profiles:Create', feature: PROFILE_SYNC_FEATURE };

async function sync(tx: AccountTx, actor: Actor, body: PartnerSync) {
  const { Profiles = [], Categories = [], Groups = [] } = body;
  if (!actor.isApiKey || !hasPermission(actor, 'Groups:Update'))
    throw forbidden('The sync takes an API key that may keep profiles and groups up to date.');
  if (Profiles.length > 0) await assertSyncIsOn(tx);

  await lockRoster(tx);
  const profiles = await syncProfiles(tx, actor, Profiles);
  await syncCategories(tx, Categories);
  await syncGroups(tx, Groups);
  const counts = { ...profiles, Categories: Categories.length, Groups: Groups.length };
  await recordAudit(tx, actor, { action: 'partner.synced', details: counts });
  return counts;
}

export const partnerRoutes = ({ database }: Context): Route[] => [
  route(api.syncFromPartner, { permission: 'Profiles:Update' }, ({ tx, actor, body }) =>
    sync(tx, actor, body),
  ),
  routeWithoutTransaction(api.listTenantAccounts, { permission: 'Profiles:Create' }, ({ actor }) =>
    database.acrossAccounts((tx) => listSisterAccounts(tx, actor, 'Profiles:Read')),
  ),
  routeWithoutTransaction(api.listTenantProfiles, MAY_ADD, ({ actor, params, query }) =>
    database.acrossAccounts((tx) => searchTenantProfiles(tx, actor, params.id, query)),
  ),
  routeWithoutTransaction(api.copyTenantProfile, MAY_ADD, ({ actor, params, once }) =>
    database.acrossAccounts((tx) =>
      once(tx, () => copyProfile(tx, actor, params.accountId, params.profileId)),
    ),
  ),
];
