import type { FastifyRequest } from 'fastify';
import type { Context } from '../../../core/context';
import type { Authenticate } from '../../../core/http/actor';
import { cookieName } from '../../../core/http/cookie-name';
import { isBoundToAccount, rightsOf } from '../members';
import { needsRenewal, readAccessToken, signAccessToken } from './access-token';
import { findSignedIn, noteActivity } from './sessions';

/** Reads the session and the rights afresh, so that a logout or a change of rights holds from the next request. */
export function authenticator(context: Context): Authenticate {
  return async (token, address, idleSeconds) => {
    const claims = await readAccessToken(context, token);
    if (!claims) return undefined;
    const found = await context.database.acrossAccounts(async (tx) => {
      const signedIn = await findSignedIn(tx, claims.sid, { accountId: claims.AccountId });
      if (signedIn && idleSeconds !== undefined) await noteActivity(tx, signedIn.session, idleSeconds);
      return signedIn;
    });
    if (!found) return undefined;

    const { member } = found;
    // A token from before a step stays what it was: finishing MFA does not raise a copy that someone else may hold.
    const pending = claims.RequiredAction ?? found.session.pending;
    const session = { ...found.session, pending };
    const isRenewed = !claims.RequiredAction && needsRenewal(context, claims, member, session);
    return {
      userId: member.id,
      userName: member.user_name,
      displayName: `${member.first_name} ${member.last_name}`,
      sessionId: session.id,
      accountId: member.account_id,
      timeZone: member.time_zone,
      features: member.features,
      address,
      ...rightsOf(member, session),
      tokenRights: { roles: [claims.role ?? []].flat(), permissions: [claims.permissions ?? []].flat() },
      requiredAction: pending[0],
      isBoundToAccount: isBoundToAccount(session),
      renewedToken: isRenewed ? await signAccessToken(context, member, session) : undefined,
    };
  };
}

export const tokenCookieOf = (request: FastifyRequest) => request.cookies[cookieName(request, 'token')];

/** For pages only: a navigation carries no bearer header, so the token's cookie counts. It never does in the API. */
export async function findVisitor(context: Context, request: FastifyRequest, token = tokenCookieOf(request)) {
  return token ? authenticator(context)(token, request.ip) : undefined;
}
