import type { FastifyReply, FastifyRequest } from 'fastify';
import { isLoopback } from '../../core/config';
import { cookieName } from '../../core/http/cookie-name';

function loopbackOrigin(text: string | undefined): string | undefined {
  const url = text && URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'http:' && isLoopback(url.hostname) ? url.origin : undefined;
}

/** The development server that this browser uses. `?dev=<origin>` chooses one, and `?dev=off` forgets it. */
export function chooseDevOrigin(
  request: FastifyRequest,
  reply: FastifyReply,
  isAllowed: boolean,
): { origin?: string; refusal?: string } {
  const name = cookieName(request, 'dev');
  const { dev } = request.query as { dev?: unknown };
  if (dev === undefined) return { origin: isAllowed ? loopbackOrigin(request.cookies[name]) : undefined };
  if (dev === 'off') {
    void reply.clearCookie(name, { path: '/' });
    return {};
  }
  if (!isAllowed) {
    return {
      refusal:
        'This installation runs only published remotes. An operator can allow one in development with ALLOW_DEV_REMOTES=true.',
    };
  }
  const origin = loopbackOrigin(String(dev));
  if (!origin)
    return { refusal: 'A remote in development must be on loopback, such as http://127.0.0.1:4000.' };
  void reply.setCookie(name, origin, { path: '/', httpOnly: true, sameSite: 'strict' });
  return { origin };
}
