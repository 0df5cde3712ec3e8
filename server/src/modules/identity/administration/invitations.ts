import type { Invitation } from '@hearthline/shared-api/administration';
import { HOUR } from '../../../core/clock';
import { conflict, fieldConflict } from '../../../core/http/refusal';
import { countAttempt, tooManyAttempts } from '../../../core/throttle';
import { queueMail } from '../mail/staff-mail';
import { assertMayGrant, auditAs, type Manager } from './manager';
import { findStaff, type Staff } from './staff';
import type { Tx } from '../tables';

/** The limits keep an account from flooding a mailbox, or the world, in the installation's name. */
export async function mailStaff(
  tx: Tx,
  { accountId, userId }: Manager,
  staff: Staff,
  kind: 'Invitation' | 'Reset',
): Promise<void> {
  if (staff.is_disabled) throw conflict('This user is disabled. Enable them first.');
  for (const limit of [
    { key: `staff mail:${accountId}:${staff.user_name}`, allowed: 5 },
    { key: `staff mail:${accountId}`, allowed: 300 },
  ]) {
    const until = await countAttempt(tx, { ...limit, windowMs: HOUR });
    if (until) throw tooManyAttempts(until, tx.now);
  }
  await queueMail(tx, { id: staff.user_id, account_id: accountId }, kind, { askedBy: userId });
}

/** A user who exists already gains a membership, and nothing else of theirs is read or changed. */
export async function invite(
  tx: Tx,
  manager: Manager,
  invitation: Omit<Invitation, 'Roles' | 'Permissions'> & Record<'Roles' | 'Permissions', string[]>,
): Promise<Staff> {
  const { FirstName, LastName, Email, Roles: roles, Permissions: permissions } = invitation;
  assertMayGrant(manager, { roles, permissions });
  const userName = Email.toLowerCase();
  await tx
    .insertInto('staff_user')
    .values({ user_name: userName, email: Email, first_name: FirstName, last_name: LastName })
    .onConflict((clash) => clash.column('user_name').doNothing())
    .execute();
  const added = await tx
    .insertInto('membership')
    .values({
      account_id: manager.accountId,
      user_id: tx.selectFrom('staff_user').select('id').where('user_name', '=', userName),
      roles,
      permissions,
      start_path: invitation.StartPath,
      requires_mfa: invitation.RequiresMfa,
      invited_as: JSON.stringify({ FirstName, LastName }),
    })
    .onConflict((clash) => clash.doNothing())
    .returning('id')
    .executeTakeFirstOrThrow(() => fieldConflict(`${userName} is a user of this account already.`, 'Email'));
  await mailStaff(tx, manager, await findStaff(tx, manager, added.id), 'Invitation');
  const details = { name: `${FirstName} ${LastName}`, roles, permissions };
  await auditAs(tx, manager, { action: 'user.invited', subject: userName, details });
  return findStaff(tx, manager, added.id);
}
