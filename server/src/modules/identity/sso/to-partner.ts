import { NO_PARTNER_ACCOUNT, NO_PARTNER_LINKING } from '@hearthline/shared-api/identity';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import type { Actor } from '../../../core/http/actor';
import { badRequest, conflict } from '../../../core/http/refusal';
import { type AuditEntry, recordAudit } from '../../audit';
import { readAccount } from '../accounts';
import { findMember } from '../members';
import { sessionExpired } from '../session/sessions';
import { isGuessRight } from '../sign-in/attempts';
import type { Partner } from './partner-client';
import { saveLink } from './partner-links';

export function readConnection({ database }: Context, partner: Partner, actor: Actor) {
  return database.asUser(actor, async (tx) => {
    const account = await readAccount(tx);
    const link = await tx
      .selectFrom('partner_link')
      .selectAll()
      .where('user_id', '=', actor.userId)
      .executeTakeFirst();
    const facilityId = account.partner_facility_id;
    return {
      facilityId,
      loginUrl: (facilityId > 0 && account.partner_links_users && partner.loginUrl) || '',
      partnerUserId: link?.partner_user_id,
    };
  });
}

async function requireConnection(context: Context, partner: Partner, actor: Actor) {
  const connection = await readConnection(context, partner, actor);
  if (connection.facilityId === 0) throw conflict(NO_PARTNER_ACCOUNT);
  if (!connection.loginUrl) throw conflict(NO_PARTNER_LINKING);
  return connection;
}

const audit = ({ database }: Context, actor: Actor, entry: AuditEntry) =>
  database.asUser(actor, (tx) => recordAudit(tx, actor, entry));

export async function linkByPartnerPassword(
  context: Context,
  partner: Partner,
  request: FastifyRequest,
  { Email, Password }: { Email: string; Password: string },
): Promise<void> {
  const { actor } = request;
  const { acrossAccounts } = context.database;
  const { facilityId } = await requireConnection(context, partner, actor);
  const member = await acrossAccounts((tx) => findMember(tx, actor.userId, actor.accountId));
  if (!member) throw sessionExpired();
  if (Email.toLowerCase() !== member.email.toLowerCase())
    throw badRequest('Email must be your own address.', 'Email');

  let partnerUserId = '';
  const isRight = await isGuessRight(context, request, 'partner password', actor.userName, async () => {
    partnerUserId = (await partner.findUserId(facilityId, member.email, Password)) ?? '';
    return partnerUserId !== '';
  });
  if (!isRight) {
    const reason = 'The partner did not accept this e-mail address and password.';
    await audit(context, actor, { action: 'partner.refused', details: { reason } });
    throw badRequest(reason);
  }
  await acrossAccounts((tx) =>
    saveLink(tx, { member, partnerUserId, proof: 'partner password', address: actor.address }),
  );
}

export async function fetchPartnerToken(context: Context, partner: Partner, actor: Actor): Promise<string> {
  const { facilityId, partnerUserId } = await requireConnection(context, partner, actor);
  const token = partnerUserId && (await partner.issueToken(facilityId, partnerUserId));
  if (!token)
    throw conflict('You are not linked to an active user at the partner. Enter your password there to link.');
  await audit(context, actor, { action: 'partner.opened', subject: partnerUserId });
  return token;
}
