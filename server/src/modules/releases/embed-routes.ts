import { artifactUrl, BROWSER_IS_NEW_ENOUGH } from '@hearthline/platform/manifest';
import { issueExchangeToken } from '@hearthline/shared-api/identity';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { embedOriginsOf } from '../../core/config';
import type { Context } from '../../core/context';
import { cookieName } from '../../core/http/cookie-name';
import { PUBLIC } from '../../core/http/guard';
import { findVisitor } from '../identity';
import { TOO_OLD, WHAT_TO_USE } from './old-browser';
import { releaseForVisitor } from './release-for-visitor';
import type { Registry, ResolvedRelease } from './resolve-release';

/** Starts the host in another site's page. The host's entry is checked against its hash, as in the portal. */
function embedScript(origins: string[], resolved: ResolvedRelease | undefined): string {
  const host = resolved?.lineup.host;
  const start = host && {
    src: artifactUrl(host, host.entry),
    integrity: host.files[host.entry]?.integrity,
    // Any site can run this script, so it holds nothing of the visitor.
    release: JSON.stringify({ ...resolved.release, resolvedFor: undefined, pins: undefined }),
  };
  return `(() => {
  const start = ${JSON.stringify(start)};
  const portal = new URL(document.currentScript.src).origin;
  const refuse = (message) => {
    if (customElements.get('hearthline-page')) return;
    customElements.define('hearthline-page', class extends HTMLElement {
      connectedCallback() { this.setAttribute('role', 'alert'); this.textContent = message; }
    });
  };
  if (!${JSON.stringify(origins)}.includes(location.origin))
    return refuse(location.origin + " may not show Hearthline's pages. It is not among the portal's EMBED_ORIGINS.");
  if (!${BROWSER_IS_NEW_ENOUGH}) return refuse(${JSON.stringify(`${TOO_OLD}. ${WHAT_TO_USE}`)});
  const fail = () => refuse('Hearthline could not be loaded. Reload this page to try again.');
  if (!start) return fail();
  if (document.querySelector('script[data-hearthline-release]')) return;
  const script = document.createElement('script');
  script.src = portal + start.src;
  script.integrity = start.integrity;
  script.crossOrigin = 'anonymous';
  script.dataset.hearthlineRelease = start.release;
  script.onerror = fail;
  script.addEventListener('hearthline-failed', fail);
  document.head.append(script);
})();`;
}

const SESSION_PAGE =
  '<!doctype html><html lang="en"><title>Hearthline</title><script src="/embed/session.js"></script></html>';

/** Runs in a hidden frame, where the portal's cookie can be read, and passes out only a single-use token. */
const sessionScript = (cookie: string) => `(async () => {
  const origin = new URLSearchParams(location.search).get('origin');
  const prefix = ${JSON.stringify(`${cookie}=`)};
  const bearer = document.cookie.split('; ').find((entry) => entry.startsWith(prefix))?.slice(prefix.length);
  const answer = bearer && await fetch(${JSON.stringify(issueExchangeToken.path)}, {
    method: 'POST',
    headers: { Authorization: 'Bearer ' + bearer, 'Content-Type': 'application/json' },
    body: JSON.stringify({ Origin: origin }),
  }).then((response) => response.json()).catch(() => undefined);
  parent.postMessage({ token: answer?.Token }, origin);
})();`;

const sendScript = (reply: FastifyReply, code: string) =>
  reply.type('text/javascript; charset=utf-8').header('Cache-Control', 'no-store').send(code);

/** What another site needs to show a page of the portal. */
export function addEmbedRoutes(app: FastifyInstance, context: Context, registry: Registry): void {
  const origins = embedOriginsOf(context.config.settings);

  app.get('/embed.js', PUBLIC, async (request, reply) => {
    // Where the browser sends the cookie, a pin or a rollout of the host holds here too.
    const visitor = await findVisitor(context, request);
    const resolved = await releaseForVisitor(context.database, registry, visitor);
    return sendScript(reply, embedScript(origins, resolved));
  });

  app.get('/embed/session', PUBLIC, (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .headers({
        'Content-Security-Policy': `default-src 'self'; frame-ancestors ${origins.join(' ') || "'none'"}`,
        'Cache-Control': 'no-store',
      })
      .send(SESSION_PAGE),
  );

  app.get('/embed/session.js', PUBLIC, (request, reply) =>
    sendScript(reply, sessionScript(cookieName(request, 'token'))),
  );
}
