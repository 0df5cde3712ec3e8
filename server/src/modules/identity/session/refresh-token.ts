import type { FastifyReply, FastifyRequest } from 'fastify';
import { after, SECOND } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { signed, verified } from '../../../core/derived-key';
import { cookieName } from '../../../core/http/cookie-name';
import { idleSecondsOf } from '../../../core/http/guard';
import type { Session } from '../tables';
import { endSession, findSignedIn, noteActivity, sessionExpired, updateSession } from './sessions';

const PURPOSE = 'refresh token';
/** Tabs that refresh together all send the same token. */
const GRACE = 30 * SECOND;

/** It follows from the session and a count, so tabs that refresh together are all given the same next one. */
const tokenOf = ({ config }: Context, { id, refresh_generation }: Session) =>
  signed(config, PURPOSE, `${id}.${refresh_generation}`);

export function authCookieOptions({ config }: Context, path = '/api/auth') {
  return { path, httpOnly: true, sameSite: 'strict', secure: config.publicUrl.startsWith('https:') } as const;
}

/** Sets the cookie, and gives the token for the answer's body. */
export function giveRefreshToken(context: Context, reply: FastifyReply, session: Session): string {
  const token = tokenOf(context, session);
  void reply.setCookie(cookieName(reply.request, 'refresh'), token, authCookieOptions(context));
  return token;
}

export function clearRefreshCookie(context: Context, reply: FastifyReply): void {
  void reply.clearCookie(cookieName(reply.request, 'refresh'), authCookieOptions(context));
}

export function readRefreshToken({ config }: Context, request: FastifyRequest, given?: string | null) {
  const [sessionId, generation] =
    verified(config, PURPOSE, given || request.cookies[cookieName(request, 'refresh')])?.split('.') ?? [];
  return sessionId ? { sessionId, generation: Number(generation) } : undefined;
}

/** An old token that is sent after the grace period must have been copied, so the session ends for both holders. */
export async function rotateRefreshToken(context: Context, request: FastifyRequest, given?: string | null) {
  const token = readRefreshToken(context, request, given);
  if (!token) throw sessionExpired();

  const signedIn = await context.database.acrossAccounts(async (tx) => {
    const current = await findSignedIn(tx, token.sessionId, { locks: true });
    if (!current) return undefined;
    const { session } = current;

    const age = session.refresh_generation - token.generation;
    const isInGrace = after(session.rotated_at, GRACE) > tx.now;
    if (age !== 0 && !(age === 1 && isInGrace))
      return void (await endSession(tx, session.id, request.ip, 'session.refreshReused'));
    await noteActivity(tx, session, idleSecondsOf(request));
    if (age === 1) return current;
    return updateSession(tx, current, { refresh_generation: token.generation + 1, rotated_at: tx.now });
  });
  if (!signedIn) throw sessionExpired();
  return signedIn;
}
