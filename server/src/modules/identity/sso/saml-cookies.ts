import type { FastifyReply } from 'fastify';
import { MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import { signed, verified } from '../../../core/derived-key';
import { cookieName } from '../../../core/http/cookie-name';
import { authCookieOptions } from '../session/refresh-token';

/**
 * The identity provider's post is cross-site, so it carries no cookie of ours. The start of a sign-in leaves one
 * cookie and the post another, and the page that follows must show both: only then is the browser that asked the
 * one that was answered.
 */
interface Contents {
  saml_request: { requestId: string; accountId: number; redirectTo: string };
  saml_answer: { requestId: string; accountId: number; userId: number };
}
type Kind = keyof Contents;

const LIFETIMES = { saml_request: 15 * MINUTE, saml_answer: MINUTE };
const PATH = '/api/auth/saml';

export function leaveCookie<K extends Kind>(
  context: Context,
  reply: FastifyReply,
  kind: K,
  content: Contents[K],
): void {
  const until = context.clock.now().getTime() + LIFETIMES[kind];
  const text = Buffer.from(JSON.stringify({ content, until })).toString('base64url');
  void reply.setCookie(cookieName(reply.request, kind), signed(context.config, kind, text), {
    ...authCookieOptions(context, PATH),
    maxAge: LIFETIMES[kind] / 1000,
  });
}

export function takeCookie<K extends Kind>(
  context: Context,
  reply: FastifyReply,
  kind: K,
): Contents[K] | undefined {
  const name = cookieName(reply.request, kind);
  void reply.clearCookie(name, authCookieOptions(context, PATH));
  const text = verified(context.config, kind, reply.request.cookies[name]);
  if (!text) return undefined;
  const { content, until } = JSON.parse(Buffer.from(text, 'base64url').toString()) as {
    content: Contents[K];
    until: number;
  };
  return until > context.clock.now().getTime() ? content : undefined;
}
