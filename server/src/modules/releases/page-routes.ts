import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { RESET_PINS_PATH } from '@hearthline/platform/manifest';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Context } from '../../core/context';
import { acceptsEncoding } from '../../core/http/best-encoding';
import { bearerOf, PUBLIC } from '../../core/http/guard';
import { findVisitor, tokenCookieOf } from '../identity';
import { chooseDevOrigin } from './dev-origin';
import { storePins } from './pins';
import { releaseForVisitor } from './release-for-visitor';
import { pagePolicy, renderNotice, renderPage, RESET_PINS_FORM } from './render-page';
import type { Registry } from './resolve-release';

const NOT_BUILT = {
  Message: 'No release is live. Build the portal with "npm start", and start the server again.',
};

const NO_OLDER_SITE =
  '<p>This address belongs to an older site, which this portal does not have.</p><p><a href="/">Go to the start page</a></p>';

/** The server's own paths, and files that browsers and crawlers ask for, such as /favicon.ico. */
const NO_PAGE = /^\/(api|hooks|remotes)(\/|$)|^\/[^/]+\.\w+$/i;

/** Compressing gives nothing away: the page repeats nothing of the request. */
async function sendPage(reply: FastifyReply, html: string, policy = pagePolicy()) {
  const isZipped = acceptsEncoding(reply.request, 'gzip');
  const body = isZipped ? await promisify(gzip)(html) : html;
  return reply
    .type('text/html; charset=utf-8')
    .headers({
      'Content-Security-Policy': policy,
      'Referrer-Policy': 'same-origin',
      'Cache-Control': 'no-store',
      Vary: 'Accept-Encoding',
      ...(isZipped && { 'Content-Encoding': 'gzip' }),
    })
    .send(body);
}

/** The page, and the release that it runs. */
export function addPageRoutes(app: FastifyInstance, context: Context, registry: Registry): void {
  const { database, portalConfig, config } = context;
  const { ALLOW_DEV_REMOTES, LEGACY_URL } = config.settings;
  const visitorOf = (request: FastifyRequest) => findVisitor(context, request, bearerOf(request));

  async function releaseFor(request: FastifyRequest, devOrigin?: string) {
    const visitor = await visitorOf(request);
    const resolved = await releaseForVisitor(database, registry, visitor);
    return resolved && { ...resolved, release: { ...resolved.release, devOrigin } };
  }

  app.get('/release.json', PUBLIC, async (request, reply) => {
    const resolved = await releaseFor(request, chooseDevOrigin(request, reply, ALLOW_DEV_REMOTES).origin);
    void reply.header('Cache-Control', 'no-store');
    return resolved?.release ?? reply.code(503).send(NOT_BUILT);
  });

  app.get(RESET_PINS_PATH, PUBLIC, (_request, reply) =>
    sendPage(reply, renderNotice('Reset pinned versions', RESET_PINS_FORM)),
  );

  // The cookie is SameSite=Strict, so no other site can post this for the user.
  app.post(RESET_PINS_PATH, PUBLIC, async (request, reply) => {
    const visitor = await visitorOf(request);
    if (visitor) await database.acrossAccounts((tx) => storePins(tx, visitor, {}));
    return reply.redirect('/', 303);
  });

  app.get('/*', PUBLIC, async (request, reply) => {
    const path = request.url.replace(/\?.*/s, '');
    if (NO_PAGE.test(path)) return reply.callNotFound();
    const { origin, refusal } = chooseDevOrigin(request, reply, ALLOW_DEV_REMOTES);
    if (refusal)
      return sendPage(reply.code(403), renderNotice('This remote cannot be used here', `<p>${refusal}</p>`));
    const resolved = await releaseFor(request, origin);
    if (!resolved) return reply.code(503).header('Cache-Control', 'no-store').send(NOT_BUILT);
    // With an older site, these never come here.
    if (/^\/aspx(\/|$)/i.test(path))
      return sendPage(reply.code(404), renderNotice('Page not found', NO_OLDER_SITE));
    const page = renderPage(resolved, portalConfig, { path, hasSession: Boolean(tokenCookieOf(request)) });
    return sendPage(reply, page, pagePolicy(origin, LEGACY_URL));
  });
}
