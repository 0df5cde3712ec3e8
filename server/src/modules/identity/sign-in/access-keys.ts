import { after, DAY, HOUR } from '../../../core/clock';
import type { Tx } from '../../../core/database/database';
import { badRequest } from '../../../core/http/refusal';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import { findMember, type Member } from '../members';
import type { KeyPurpose } from '../tables';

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
export async function issueKey(tx: Tx, member: Member, purpose: KeyPurpose): Promise<string> {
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
