import { hasPermission } from '@hearthline/shared-api';
import type { Tx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { countsFromOtherAccounts, heldBy, selectMembershipsOf } from './members';

/** The caller's rights in each other account of their organization where they hold one of these permissions. */
export async function readSisterRights(tx: Tx, actor: Actor, permissions: string[]) {
  if (actor.isBoundToAccount) return [];
  const memberships = await selectMembershipsOf(tx, actor.userId).execute();
  const organization = memberships.find(({ account_id }) => account_id === actor.accountId)?.organization_id;
  if (!organization) return [];
  return memberships
    .filter((member) => member.organization_id === organization && member.account_id !== actor.accountId)
    .filter(countsFromOtherAccounts)
    .map((member) => ({ ...heldBy(member), accountId: member.account_id, accountName: member.account_name }))
    .filter((rights) => permissions.some((one) => hasPermission(rights, one)))
    .sort((one, other) => one.accountName.localeCompare(other.accountName));
}

export const listSisterAccounts = async (tx: Tx, actor: Actor, permission: string) =>
  (await readSisterRights(tx, actor, [permission])).map((one) => ({
    Id: one.accountId,
    Name: one.accountName,
  }));
