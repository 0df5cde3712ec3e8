import { after, HOUR } from '../../../core/clock';
import { badRequest } from '../../../core/http/refusal';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import { findVouchedMember, type Member } from '../members';
import { auditMember, type SignedIn, startSession } from '../session/sessions';
import type { PartnerClaims } from './partner-client';
import type { Tx } from '../tables';

export const LINK_SPENT = 'This link has expired or has been used. Open Hearthline from the partner again.';

export async function findLinkingAccountId(tx: Tx, facilityId: number): Promise<number | undefined> {
  const account = await tx
    .selectFrom('account')
    .select('id')
    .where('partner_facility_id', '=', facilityId)
    .where('partner_links_users', '=', true)
    .executeTakeFirst();
  return account?.id;
}

export interface NewLink {
  member: Member;
  partnerUserId: string;
  /** What showed that the two users are one person. */
  proof: 'password' | 'mail' | 'session' | 'partner password';
  address: string;
}

/** A link is one to one within an account, so it replaces any that either user had. */
export async function saveLink(tx: Tx, { member, partnerUserId, proof, address }: NewLink): Promise<void> {
  await tx
    .deleteFrom('partner_link')
    .where('account_id', '=', member.account_id)
    .where(({ or, eb }) => or([eb('user_id', '=', member.id), eb('partner_user_id', '=', partnerUserId)]))
    .execute();
  await tx
    .insertInto('partner_link')
    .values({ account_id: member.account_id, user_id: member.id, partner_user_id: partnerUserId })
    .onConflict((clash) => clash.doNothing())
    .execute();
  const entry = { action: 'partner.linked', subject: partnerUserId, details: { proof } };
  await auditMember(tx, member, address, entry);
}

export async function linkWording(tx: Tx, member: Member, claims: PartnerClaims, publicUrl: string) {
  const key = randomSecret();
  await tx
    .insertInto('partner_link_key')
    .values({
      hash: hashOfSecret(key),
      user_id: member.id,
      facility_id: claims.facility_id,
      partner_user_id: claims.sub,
      email: claims.email,
      expires_at: after(tx.now, HOUR),
    })
    .execute();
  return {
    subject: 'Confirm your link to Hearthline',
    opening: `Someone signed in at the care-management partner as ${claims.email} and asked to open Hearthline at ${member.account_name} as you, from now on without a password.`,
    link: `${publicUrl}/link-account?key=${key}`,
    action: 'Confirm that it was you',
    closing: 'The link works once, for an hour. If it was not you, do not open it, and tell your Admin.',
  };
}

export async function linkByKey(tx: Tx, key: string, address: string): Promise<SignedIn> {
  const mailed = await tx
    .deleteFrom('partner_link_key')
    .where('hash', '=', hashOfSecret(key))
    .where('expires_at', '>', tx.now)
    .returningAll()
    .executeTakeFirst();
  const accountId = mailed && (await findLinkingAccountId(tx, mailed.facility_id));
  // The key proves a mailbox, so it is void once the user has another.
  const member = accountId && (await findVouchedMember(tx, accountId, mailed.email));
  if (!member || member.id !== mailed.user_id) throw badRequest(LINK_SPENT);
  await saveLink(tx, { member, partnerUserId: mailed.partner_user_id, proof: 'mail', address });
  return startSession(tx, member, 'partner', address);
}
