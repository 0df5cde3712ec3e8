import { createHash } from 'node:crypto';
import type { TokenClaims } from '@hearthline/shared-api/identity';
import { jwtVerify, SignJWT } from 'jose';
import type { Context } from '../../../core/context';
import { derivedKey } from '../../../core/derived-key';
import { type Member, rightsOf } from '../members';
import type { Session } from '../tables';

const LIFETIME_SECONDS = 30 * 60;
const PARTIES = { issuer: 'hearthline', audience: 'hearthline-api' };

const signingKey = ({ config }: Context) => derivedKey(config, 'access token');
const secondsNow = ({ clock }: Context) => Math.floor(clock.now().getTime() / 1000);

function claimsOf(member: Member, session: Session): Omit<TokenClaims, 'nbf' | 'iat' | 'exp'> {
  const userId = String(member.id);
  const { roles, permissions } = rightsOf(member, session);
  const claims = {
    email: member.email,
    FirstName: member.first_name,
    LastName: member.last_name,
    nameid: userId,
    VF_UserID: userId,
    LoginUserId: userId,
    unique_name: member.user_name,
    role: [...roles],
    permissions: [...permissions],
    RequiredAction: session.pending.length > 0 ? session.pending : undefined,
    StartPath: member.start_path,
    AccountId: member.account_id,
    ActiveAccountName: member.account_name,
    AccountTimezone: member.time_zone,
    sid: session.id,
  };
  const rev = createHash('sha256')
    .update(JSON.stringify([claims, member.account_version]))
    .digest('base64url')
    .slice(0, 12);
  return { ...claims, rev };
}

export function signAccessToken(context: Context, member: Member, session: Session): Promise<string> {
  const now = secondsNow(context);
  return new SignJWT({ ...claimsOf(member, session), nbf: now, iat: now, exp: now + LIFETIME_SECONDS })
    .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
    .setIssuer(PARTIES.issuer)
    .setAudience(PARTIES.audience)
    .sign(signingKey(context));
}

export function needsRenewal(context: Context, claims: TokenClaims, member: Member, session: Session) {
  return secondsNow(context) > (claims.nbf + claims.exp) / 2 || claims.rev !== claimsOf(member, session).rev;
}

/** The claims of a token that we signed and that has not expired. */
export function readAccessToken(context: Context, token: string): Promise<TokenClaims | undefined> {
  const options = { ...PARTIES, algorithms: ['HS256'], currentDate: context.clock.now(), clockTolerance: 5 };
  return jwtVerify<TokenClaims>(token, signingKey(context), options).then(
    ({ payload }) => payload,
    () => undefined,
  );
}
