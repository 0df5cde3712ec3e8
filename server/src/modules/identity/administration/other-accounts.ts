import type { StaffAccount } from '@hearthline/shared-api/administration';
import { conflict, notFound } from '../../../core/http/refusal';
import { remove } from './change-staff';
import { invite } from './invitations';
import { assertHolds, type Manager, managerElsewhere } from './manager';
import { findStaffToChange, nameOf, selectStaff, type Staff } from './staff';
import type { Tx } from '../tables';

export async function listOtherAccounts(tx: Tx, manager: Manager, staff: Staff): Promise<StaffAccount[]> {
  const own = await tx
    .selectFrom('membership')
    .select('account_id')
    .where('user_id', '=', staff.user_id)
    .execute();
  return (await managerElsewhere(tx, manager)).map(({ accountId, accountName }) => ({
    Id: accountId,
    Name: accountName,
    IsMember: own.some(({ account_id }) => account_id === accountId),
  }));
}

/** The manager's rights in another account, and the user's membership of it if they have one. */
async function findInAccount(tx: Tx, manager: Manager, staff: Staff, accountId: number, permission: string) {
  const there = (await managerElsewhere(tx, manager)).find((other) => other.accountId === accountId);
  if (!there) throw notFound(`Account ${accountId}`);
  assertHolds(there, permission);
  const member = await selectStaff(tx, accountId).where('user_id', '=', staff.user_id).executeTakeFirst();
  return { there, member };
}

export async function addToAccount(tx: Tx, manager: Manager, staff: Staff, accountId: number): Promise<void> {
  const { there, member } = await findInAccount(tx, manager, staff, accountId, 'Users:Create');
  if (member) return;
  if (staff.is_disabled) throw conflict('This user is disabled. Enable them first.');
  await invite(tx, there, {
    ...nameOf(staff),
    Email: staff.user_name,
    Roles: staff.roles,
    Permissions: staff.permissions,
    StartPath: staff.start_path,
    RequiresMfa: staff.requires_mfa,
  });
}

export async function removeFromAccount(tx: Tx, manager: Manager, staff: Staff, accountId: number) {
  const { there, member } = await findInAccount(tx, manager, staff, accountId, 'Users:Delete');
  if (member) await remove(tx, there, await findStaffToChange(tx, there, member.id));
}
