import { hasRole } from '@hearthline/shared-api';
import type { RightsChange, StaffChange } from '@hearthline/shared-api/administration';
import { sql, type Updateable } from 'kysely';
import type { Tables } from '../../../core/database/tables';
import { conflict, forbidden } from '../../../core/http/refusal';
import { endSessionsOf } from '../session/sessions';
import { revokeKeysOf } from '../sign-in/access-keys';
import { assertCurrent, changesBetween } from './edits';
import { mailStaff } from './invitations';
import { assertMayGrant, auditAs, type Manager } from './manager';
import { nameOf, type Staff, toStaffUser, whyCredentialsLocked } from './staff';
import type { Tx } from '../tables';

/** Each of these takes a user whom the manager may change, in a transaction that has called `lockAdministration`. */

function audit(tx: Tx, manager: Manager, staff: Staff, action: string, details?: object) {
  const { FirstName, LastName } = nameOf(staff);
  const name = `${FirstName} ${LastName}`;
  return auditAs(tx, manager, { action, subject: staff.user_name, details: { name, ...details } });
}

const changeUser = (tx: Tx, staff: Staff, change: Updateable<Tables['staff_user']>) =>
  tx.updateTable('staff_user').set(change).where('id', '=', staff.user_id).execute();

const changeMembership = (tx: Tx, staff: Staff, change: Updateable<Tables['membership']>) =>
  tx
    .updateTable('membership')
    .set({ ...change, version: staff.version + 1 })
    .where('id', '=', staff.id)
    .execute();

function assertOwnsCredentials(manager: Manager, staff: Staff): void {
  const reason = whyCredentialsLocked(manager, staff);
  if (reason) throw forbidden(reason);
}

/** Whether the account has an Admin, and the installation a Super, who can sign in. An invitation may never be accepted. */
function findAdminAndSuper(tx: Tx, accountId: number) {
  return tx
    .selectFrom('membership')
    .innerJoin('staff_user', 'staff_user.id', 'membership.user_id')
    .select(sql<boolean | null>`bool_or(account_id = ${accountId} and 'Admin' = any(roles))`.as('hasAdmin'))
    .select(sql<boolean | null>`bool_or(is_super)`.as('hasSuper'))
    .where('is_disabled', '=', false)
    .where('invited_as', 'is', null)
    .executeTakeFirstOrThrow();
}

async function keepingAdminAndSuper(tx: Tx, staff: Staff, change: () => Promise<unknown>): Promise<void> {
  const before = await findAdminAndSuper(tx, staff.account_id);
  await change();
  const after = await findAdminAndSuper(tx, staff.account_id);
  if (before.hasAdmin && !after.hasAdmin)
    throw conflict('An account cannot lose its last Admin. Make another active user an Admin first.');
  if (before.hasSuper && !after.hasSuper)
    throw conflict('The installation cannot lose its last Super. Make another active user a Super first.');
}

export async function changeDetails(tx: Tx, manager: Manager, staff: Staff, change: StaffChange) {
  const before = toStaffUser(manager, staff);
  assertCurrent('this user', change, before);
  const { FirstName, LastName } = change;
  if (FirstName !== before.FirstName || LastName !== before.LastName) {
    if (!staff.invited_as) assertOwnsCredentials(manager, staff);
    if (!staff.invited_as || !(staff.is_known_elsewhere || staff.last_sign_in_at))
      await changeUser(tx, staff, { first_name: FirstName, last_name: LastName });
  }
  await changeMembership(tx, staff, {
    start_path: change.StartPath,
    requires_mfa: change.RequiresMfa,
    invited_as: staff.invited_as && JSON.stringify({ FirstName, LastName }),
  });
  await audit(tx, manager, staff, 'user.updated', changesBetween<StaffChange>(before, change));
}

export async function changeRights(tx: Tx, manager: Manager, staff: Staff, change: RightsChange) {
  const before = toStaffUser(manager, staff);
  assertCurrent('this user', change, before);
  const { Roles: roles, Permissions: permissions, IsSuper = before.IsSuper } = change;
  const superRole = (isSuper: boolean) => (isSuper ? ['Super'] : []);
  assertMayGrant(manager, { roles: [...superRole(IsSuper), ...roles], permissions });
  await keepingAdminAndSuper(tx, staff, async () => {
    await changeMembership(tx, staff, { roles, permissions });
    if (hasRole(manager, 'Super')) await changeUser(tx, staff, { is_super: IsSuper });
  });
  const held = [...superRole(before.IsSuper), ...staff.roles, ...staff.permissions];
  const holds = [...superRole(IsSuper), ...roles, ...permissions];
  await audit(tx, manager, staff, 'user.rightsChanged', {
    granted: holds.filter((right) => !held.includes(right)),
    revoked: held.filter((right) => !holds.includes(right)),
  });
}

/** So that letting them in again revives no session or link from before. */
async function revokeAccess(tx: Tx, staff: Staff): Promise<void> {
  const { user_id, account_id } = staff;
  await tx
    .deleteFrom('session')
    .where('user_id', '=', user_id)
    .where('account_id', '=', account_id)
    .execute();
  // Somebody who is only invited here may need their link for another invitation.
  const keepsLinks = staff.invited_as ? staff.is_known_elsewhere : staff.is_shared;
  if (!keepsLinks) await revokeKeysOf(tx, user_id);
}

export async function disable(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  await keepingAdminAndSuper(tx, staff, () => changeMembership(tx, staff, { is_disabled: true }));
  await revokeAccess(tx, staff);
  await audit(tx, manager, staff, 'user.disabled');
}

export async function enable(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  await changeMembership(tx, staff, { is_disabled: false });
  await audit(tx, manager, staff, 'user.enabled');
}

/** A user's last account takes their password and MFA with it. The audit log keeps their name. */
export async function remove(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  await keepingAdminAndSuper(tx, staff, () =>
    tx.deleteFrom('membership').where('id', '=', staff.id).execute(),
  );
  await revokeAccess(tx, staff);
  if (!staff.is_known_elsewhere) await tx.deleteFrom('staff_user').where('id', '=', staff.user_id).execute();
  await audit(tx, manager, staff, 'user.removed');
}

export async function inviteAgain(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  if (!staff.invited_as) throw conflict('This user has accepted their invitation already.');
  await mailStaff(tx, manager, staff, 'Invitation');
  await audit(tx, manager, staff, 'user.invitedAgain');
}

export async function mailReset(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  assertOwnsCredentials(manager, staff);
  await mailStaff(tx, manager, staff, 'Reset');
  await audit(tx, manager, staff, 'user.resetMailed');
}

export async function requireNewPassword(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  assertOwnsCredentials(manager, staff);
  await changeUser(tx, staff, { must_change_password: true });
  await endSessionsOf(tx, staff.user_id);
  await audit(tx, manager, staff, 'user.passwordChangeRequired');
}

export async function resetMfa(tx: Tx, manager: Manager, staff: Staff): Promise<void> {
  assertOwnsCredentials(manager, staff);
  await changeUser(tx, staff, { totp_secret: null, totp_last_step: 0 });
  await endSessionsOf(tx, staff.user_id);
  await audit(tx, manager, staff, 'user.mfaReset');
}
