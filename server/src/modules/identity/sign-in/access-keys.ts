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
export async function issueKey(tx: Tx, userId: number, purpose: KeyPurpose): Promise<string> {
  const key = randomSecret();
  const expires_at = after(tx.now, KEYS[purpose].lifetime);
  await tx
    .insertInto('access_key')
    .values({ hash: hashOfSecret(key), user_id: userId, purpose, expires_at })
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

export async function revokeKeysOf(tx: Tx, userId: number): Promise<void> {
  await tx.deleteFrom('access_key').where('user_id', '=', userId).execute();
}
