import { hkdfSync } from 'node:crypto';
import type { TokenClaims } from '@hearthline/shared-api';
import { jwtVerify, SignJWT } from 'jose';
import { MINUTE } from '../../core/clock';
import type { Context } from '../../core/context';
import { type Member, rolesOf } from './users';

export const TOKEN_LIFETIME = 30 * MINUTE;
const PARTIES = { issuer: 'hearthline', audience: 'hearthline-api' };

const signingKey = ({ config }: Context) =>
  new Uint8Array(hkdfSync('sha256', config.secretKey, '', 'access token', 32));

export function signAccessToken(context: Context, member: Member, sessionId: string): Promise<string> {
  const now = Math.floor(context.clock.now().getTime() / 1000);
  const userId = String(member.id);
  const claims: TokenClaims = {
    email: member.email,
    FirstName: member.first_name,
    LastName: member.last_name,
    nameid: userId,
    VF_UserID: userId,
    LoginUserId: userId,
    unique_name: member.user_name,
    role: rolesOf(member),
    permissions: member.permissions,
    StartPath: '/calendar',
    AccountId: member.account_id,
    ActiveAccountName: member.account_name,
    AccountTimezone: member.time_zone,
    sid: sessionId,
    nbf: now,
    iat: now,
    exp: now + TOKEN_LIFETIME / 1000,
  };
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuer(PARTIES.issuer)
    .setAudience(PARTIES.audience)
    .sign(signingKey(context));
}

/** The claims of a token that we signed and that has not expired. */
export function readAccessToken(context: Context, token: string): Promise<TokenClaims | undefined> {
  const options = { ...PARTIES, algorithms: ['HS256'], currentDate: context.clock.now(), clockTolerance: 5 };
  return jwtVerify<TokenClaims>(token, signingKey(context), options).then(
    ({ payload }) => payload,
    () => undefined,
  );
}
