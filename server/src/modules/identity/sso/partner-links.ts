import type { Tx } from '../../../core/database/database';
import type { Member } from '../members';
import { auditMember } from '../session/sessions';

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
  await auditMember(tx, member, address, {
    action: 'partner.linked',
    subject: partnerUserId,
    details: { proof },
  });
}
