import type { Tx } from '../../core/database/database';
import { heldBy, selectMembers } from './members';

/** An account's users, with their rights there, but not the disabled or those who are only invited. */
export async function listColleagues(tx: Tx, accountId: number) {
  const members = await selectMembers(tx).where('membership.account_id', '=', accountId).execute();
  return members
    .filter((member) => !member.is_invited)
    .map((member) => ({
      id: member.id,
      name: `${member.first_name} ${member.last_name}`.trim() || member.user_name,
      email: member.email,
      rights: heldBy(member),
    }))
    .sort((one, other) => one.name.localeCompare(other.name));
}
export type Colleague = Awaited<ReturnType<typeof listColleagues>>[number];
