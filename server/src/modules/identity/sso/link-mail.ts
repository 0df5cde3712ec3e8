import { randomUUID } from 'node:crypto';
import { after, HOUR } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Tx } from '../../../core/database/database';
import { badRequest } from '../../../core/http/refusal';
import type { Job } from '../../../core/queue';
import { hashOfSecret, randomSecret } from '../../../core/random-secret';
import { findMember } from '../members';
import { type SignedIn, startSession } from '../session/sessions';
import { mailMember } from '../sign-in/mail-member';
import type { PartnerClaims } from './partner-client';
import { findLinkingAccountId, saveLink } from './partner-links';
import { findVouchedMember } from './vouched-member';

interface LinkRequest {
  userId: number;
  accountId: number;
  claims: PartnerClaims;
}

/** The job makes the key, so that none is ever stored as it is. */
export function linkMailJob(context: Context): Job<LinkRequest> {
  const { config, database } = context;
  return {
    name: 'mail-partner-link',
    async run({ userId, accountId, claims }) {
      const member = await database.acrossAccounts((tx) => findMember(tx, userId, accountId));
      if (!member) return;
      const key = randomSecret();
      await database.acrossAccounts((tx) =>
        tx
          .insertInto('partner_link_key')
          .values({
            hash: hashOfSecret(key),
            user_id: userId,
            facility_id: claims.facility_id,
            partner_user_id: claims.sub,
            email: claims.email,
            expires_at: after(tx.now, HOUR),
          })
          .execute(),
      );
      await mailMember(context, member, {
        subject: 'Confirm your link to Hearthline',
        opening: `Someone signed in at the care-management partner as ${claims.email} and asked to open Hearthline at ${member.account_name} as you, from now on without a password.`,
        link: `${config.publicUrl}/link-account?key=${key}`,
        action: 'Confirm that it was you',
        closing: 'The link works once, for an hour. If it was not you, do not open it, and tell your Admin.',
      });
    },
  };
}

export function mailLinkKey(context: Context, request: LinkRequest): Promise<void> {
  return context.queue.send(linkMailJob(context), randomUUID(), request);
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
  if (!member || member.id !== mailed.user_id)
    throw badRequest('This link has expired or has been used. Open Hearthline from the partner again.');
  await saveLink(tx, { member, partnerUserId: mailed.partner_user_id, proof: 'mail', address });
  return startSession(tx, member, 'partner', address);
}
