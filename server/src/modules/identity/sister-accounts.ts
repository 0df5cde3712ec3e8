import { hasPermission } from '@hearthline/shared-api';
import type { Tx } from '../../core/database/database';
import type { Actor } from '../../core/http/actor';
import { heldBy, selectMembers } from './members';

/** The other accounts of the caller's organization, in which they hold a permission. */
export async function listSisterAccounts(tx: Tx, actor: Actor, permission: string) {
  if (actor.isBoundToAccount) return [];
  const memberships = await selectMembers(tx).where('staff_user.id', '=', actor.userId).execute();
  const organization = memberships.find(({ account_id }) => account_id === actor.accountId)?.organization_id;
  return memberships
    .filter(
      (member) =>
        organization && member.organization_id === organization && member.account_id !== actor.accountId,
    )
    .filter((member) => !member.is_invited && !(member.requires_mfa && !member.totp_secret))
    .filter((member) => hasPermission(heldBy(member), permission))
    .map(({ account_id, account_name }) => ({ Id: account_id, Name: account_name }))
    .sort((one, other) => one.Name.localeCompare(other.Name));
}
