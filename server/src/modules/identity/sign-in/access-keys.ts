import { after, DAY, HOUR } from '../../../core/clock';
import { badRequest } from '../../../core/http/refusal';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import type { Wording } from '../mail/staff-mail';
import { findMember, type Member } from '../members';
import type { Tx, KeyPurpose } from '../tables';

const KEYS = {
  reset: {
    lifetime: HOUR,
    spent: 'This link has expired or has been used. Ask for a new one with "Forgot your password".',
  },
  activation: {
    lifetime: 7 * DAY,
    spent: 'This invitation has expired or has been used. Ask your Admin to send it again.',
  },
};

/** Earlier keys stay good, so that asking for resets in someone's name cannot spoil the link that they are using. */
async function issueKey(tx: Tx, member: Member, purpose: KeyPurpose): Promise<string> {
  // The hash covers the prefix too, so the account in a key cannot be changed.
  const key = randomSecret(purpose === 'activation' ? `${member.account_id}_` : '');
  const expires_at = after(tx.now, KEYS[purpose].lifetime);
  await tx
    .insertInto('access_key')
    .values({ hash: hashOfSecret(key), user_id: member.id, purpose, expires_at })
    .execute();
  return key;
}

/** The key stays locked until the commit, so that two requests cannot both use it. */
export async function holderOfKey(tx: Tx, hash: string, purpose: KeyPurpose): Promise<Member> {
  const key = await tx
    .selectFrom('access_key')
    .select('user_id')
    .where('hash', '=', hash)
    .where('purpose', '=', purpose)
    .where('expires_at', '>', tx.now)
    .forUpdate()
    .executeTakeFirst();
  const member = key && (await findMember(tx, key.user_id));
  if (!member) throw badRequest(KEYS[purpose].spent);
  return member;
}

/** The holder of an invitation's key, in the account that sent it, or else in one that still has them. */
export async function inviteeOf(tx: Tx, key: string): Promise<Member> {
  const holder = await holderOfKey(tx, hashOfSecret(key), 'activation');
  const accountId = /^(\d+)_/.exec(key)?.[1];
  return (accountId && (await findMember(tx, holder.id, Number(accountId)))) || holder;
}

export async function revokeKeysOf(tx: Tx, userId: number): Promise<void> {
  await tx.deleteFrom('access_key').where('user_id', '=', userId).execute();
}

/** A user with no password yet gets their invitation, whichever was asked for. */
export async function keyWording(
  tx: Tx,
  member: Member,
  kind: 'Invitation' | 'Reset',
  publicUrl: string,
): Promise<Wording> {
  const { account_id, account_name, user_name } = member;
  if (!member.password_hash) {
    return {
      subject: `Activate your Hearthline account for ${account_name}`,
      opening: `You have been invited to use Hearthline at ${account_name}. Your username is ${user_name}.`,
      link: `${publicUrl}/activate?key=${await issueKey(tx, member, 'activation')}`,
      action: 'Choose your password',
      closing: 'The link works once, for 7 days.',
    };
  }
  // Someone who has a password needs no key, only word of their new account.
  if (kind === 'Invitation') {
    return {
      subject: `You have been invited to ${account_name} in Hearthline`,
      opening: `You have been invited to use Hearthline at ${account_name}. Log in as ${user_name}, with the password that you have.`,
      link: `${publicUrl}/account/${account_id}`,
      action: 'Open the account',
      closing: 'Opening it accepts the invitation. If you did not expect this, you need do nothing.',
    };
  }
  const key = await issueKey(tx, member, 'reset');
  return {
    subject: 'Reset your Hearthline password',
    opening: `Someone asked to reset the password of ${user_name}.`,
    link: `${publicUrl}/changePassword?${new URLSearchParams({ source: 'forgotPassword', user: user_name, key })}`,
    action: 'Choose a new password',
    closing: 'The link works once, for an hour. If you did not ask for it, you need do nothing.',
  };
}
