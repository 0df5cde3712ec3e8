import { NO_PARTNER_LINKING } from '@hearthline/shared-api/identity';
import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import { badRequest, conflict, forbidden, Refusal } from '../../../core/http/refusal';
import { tooManyAttempts } from '../../../core/throttle';
import { queueMail } from '../mail/staff-mail';
import { findMember, findVouchedMember, type Member } from '../members';
import { auditMember, type SignedIn, startSession } from '../session/sessions';
import { beginAttempt } from '../sign-in/attempts';
import { checkCredentials } from '../sign-in/check-credentials';
import { auditRefusal } from './audit-refusal';
import type { Partner, PartnerClaims } from './partner-client';
import { findLinkingAccountId, LINK_SPENT, type NewLink, saveLink } from './partner-links';
import { isSpent, spend } from './spent-tokens';
import type { Tx } from '../tables';

/** Someone whom the partner has sent with a good token. The token is spent by whatever it then achieves. */
export interface Arrival {
  claims: PartnerClaims;
  accountId: number;
  request: FastifyRequest;
}

const nameOf = ({ jti }: PartnerClaims) => `partner token:${jti}`;

export async function receiveToken(
  context: Context,
  partner: Partner,
  request: FastifyRequest,
  token: string,
): Promise<Arrival> {
  const { acrossAccounts } = context.database;
  const claims = await partner.verify(token);
  const accountId = claims && (await acrossAccounts((tx) => findLinkingAccountId(tx, claims.facility_id)));
  if (accountId && !(await acrossAccounts((tx) => isSpent(tx, nameOf(claims)))))
    return { claims, accountId, request };

  const reason = claims && !accountId ? NO_PARTNER_LINKING : LINK_SPENT;
  const entry = { action: 'partner.refused', subject: claims?.sub, details: { reason } };
  await auditRefusal(context, { accountId, address: request.ip }, entry);
  throw forbidden(reason);
}

async function spendToken(tx: Tx, { claims }: Arrival): Promise<void> {
  if (!(await spend(tx, nameOf(claims)))) throw forbidden(LINK_SPENT);
}

async function link(tx: Tx, arrival: Arrival, member: Member, proof: NewLink['proof']): Promise<void> {
  await spendToken(tx, arrival);
  await saveLink(tx, { member, partnerUserId: arrival.claims.sub, proof, address: arrival.request.ip });
}

const findMemberByEmail = ({ database }: Context, { accountId, claims }: Arrival) =>
  database.acrossAccounts((tx) => findVouchedMember(tx, accountId, claims.email));

export function signInLinkedUser({ database }: Context, arrival: Arrival): Promise<SignedIn> {
  const { accountId, claims, request } = arrival;
  return database.acrossAccounts(async (tx) => {
    const linked = await tx
      .selectFrom('partner_link')
      .select('user_id')
      .where('account_id', '=', accountId)
      .where('partner_user_id', '=', claims.sub)
      .executeTakeFirst();
    const member = linked && (await findMember(tx, linked.user_id, accountId));
    if (!member) throw conflict('Your user at the partner is not linked to an active Hearthline user yet.');
    await spendToken(tx, arrival);
    return startSession(tx, member, 'partner', request.ip);
  });
}

export async function linkByPassword(
  context: Context,
  arrival: Arrival,
  { Email, Password }: { Email: string; Password: string },
): Promise<SignedIn> {
  const { claims, request } = arrival;
  if (Email.toLowerCase() !== claims.email.toLowerCase())
    throw badRequest('Email must be the address that the partner knows you by.', 'Email');
  const member = await findMemberByEmail(context, arrival);
  const wrong = badRequest('The e-mail address or password is incorrect.');
  const credentials = { userName: member?.user_name ?? Email, password: Password };
  await checkCredentials(context, request, credentials).catch((error: unknown) => {
    // To a browser, a 401 means that its session has ended.
    throw error instanceof Refusal && error.status === 401 ? wrong : error;
  });
  if (!member) throw wrong;
  return context.database.acrossAccounts(async (tx) => {
    await link(tx, arrival, member, 'password');
    return startSession(tx, member, 'partner', request.ip);
  });
}

/** The addresses must agree, or a colleague's token and one careless click would give that colleague this user. */
export async function linkBySession(context: Context, arrival: Arrival): Promise<void> {
  const { actor } = arrival.request;
  const member = await findMemberByEmail(context, arrival);
  if (member?.id !== actor.userId || (actor.isBoundToAccount && actor.accountId !== arrival.accountId))
    throw badRequest(
      `This link is for ${arrival.claims.email} at another community, or for another user than you. Log out and open it again.`,
    );
  await context.database.acrossAccounts((tx) => link(tx, arrival, member, 'session'));
}

export async function requestLinkMail(context: Context, arrival: Arrival): Promise<void> {
  const { claims, request } = arrival;
  const { blockedUntil, isAllowed } = await beginAttempt(context, request, 'link mail', claims.email);
  const member = isAllowed ? await findMemberByEmail(context, arrival) : undefined;
  await context.database.acrossAccounts(async (tx) => {
    await spendToken(tx, arrival);
    if (member)
      await auditMember(tx, member, request.ip, { action: 'partner.linkRequested', subject: claims.sub });
  });
  if (member)
    await context.database.acrossAccounts((tx) => queueMail(tx, member, 'PartnerLink', { details: claims }));
  if (blockedUntil) throw tooManyAttempts(blockedUntil, context.clock.now());
}
