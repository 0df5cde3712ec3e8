import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import { badRequest } from '../../../core/http/refusal';
import { hashOfSecret } from '../../../core/random-secret';
import { queueMail } from '../mail/staff-mail';
import { findMemberByName, type Member } from '../members';
import {
  auditMember,
  endSessionsOf,
  finishStep,
  lockSession,
  type SignedIn,
  startSession,
} from '../session/sessions';
import { holderOfKey, inviteeOf, revokeKeysOf } from './access-keys';
import { beginAttempt, isGuessRight } from './attempts';
import { hashPassword, isPasswordRight } from './passwords';
import type { Tx } from '../tables';

/** Whoever knew the old password, or has an old link, is shut out. */
async function storePassword(tx: Tx, member: Member, hash: string, keptSessionId?: string): Promise<Member> {
  const change = { password_hash: hash, must_change_password: false };
  await tx.updateTable('staff_user').set(change).where('id', '=', member.id).execute();
  await revokeKeysOf(tx, member.id);
  await endSessionsOf(tx, member.id, keptSessionId);
  return { ...member, ...change };
}

/** Does the same work, and gives the same answer, whether or not the user exists. */
export async function requestReset(context: Context, request: FastifyRequest, userName: string) {
  const { isAllowed } = await beginAttempt(context, request, 'reset mail', userName);
  if (!isAllowed) return;
  await context.database.acrossAccounts(async (tx) => {
    const found = await findMemberByName(tx, userName);
    if (found) await auditMember(tx, found, request.ip, { action: 'password.resetRequested' });
    await queueMail(tx, found ?? { id: 0, account_id: 0 }, 'Reset');
  });
}

/** The key is not used up yet: a reload of the page must still work. */
export async function startResetSession(tx: Tx, key: string, address: string): Promise<SignedIn> {
  const hash = hashOfSecret(key);
  return startSession(tx, await holderOfKey(tx, hash, 'reset'), 'reset', address, hash);
}

export async function changeOwnPassword(
  context: Context,
  request: FastifyRequest,
  { Password, CurrentPassword }: { Password: string; CurrentPassword?: string | null },
): Promise<SignedIn> {
  const { actor } = request;
  const { acrossAccounts } = context.database;
  const { member, session } = await acrossAccounts((tx) => lockSession(tx, actor));
  // A token from before the change still names the step, and must not be good for a second one.
  const isRequired = session.pending[0] === 'ChangePassword';
  if (!isRequired) {
    if (!CurrentPassword) throw badRequest('Current password must be supplied', 'CurrentPassword');
    const check = () => isPasswordRight(member.password_hash, CurrentPassword);
    if (!(await isGuessRight(context, request, 'password', member.user_name, check))) {
      throw badRequest('The current password is incorrect.', 'CurrentPassword');
    }
  }
  if (!(isRequired && session.way === 'reset') && (await isPasswordRight(member.password_hash, Password))) {
    throw badRequest('The new password must differ from the current one.', 'Password');
  }

  const hash = await hashPassword(Password);
  return acrossAccounts(async (tx) => {
    const current = await lockSession(tx, actor);
    if (isRequired && session.reset_key_hash) await holderOfKey(tx, session.reset_key_hash, 'reset');
    const changed = await storePassword(tx, current.member, hash, session.id);
    await auditMember(tx, changed, actor.address, { action: 'password.changed' });
    return finishStep(tx, { ...current, member: changed }, 'ChangePassword', actor.address);
  });
}

export async function activate(
  { database }: Context,
  { Key, Password, Confirm }: Record<'Key' | 'Password' | 'Confirm', string>,
  address: string,
): Promise<SignedIn> {
  if (Confirm !== Password) throw badRequest('Passwords must match', 'Confirm');
  const holder = (tx: Tx) => inviteeOf(tx, Key);
  // Hashing is slow on purpose, so it is not done for just anyone.
  await database.acrossAccounts(holder);
  const hash = await hashPassword(Password);
  return database.acrossAccounts(async (tx) => {
    const member = await storePassword(tx, await holder(tx), hash);
    await auditMember(tx, member, address, { action: 'user.activated', subject: member.user_name });
    return startSession(tx, member, 'activation', address);
  });
}
