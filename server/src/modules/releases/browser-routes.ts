import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../../core/context';
import { type Encoding, readArtifactFile } from './artifacts';
import { channelReader, PRODUCTION } from './channels';
import { describeRelease } from './describe-release';
import { contentTypeOf } from './file-types';
import { PAGE_POLICY, renderPage } from './render-page';

const PUBLIC = { config: { access: 'public' } } as const;

const NOT_BUILT = {
  Message: 'No release is live. Build the portal with "npm start", and start the server again.',
};

/** The server's own paths, and files that browsers and crawlers ask for, such as /favicon.ico. */
const NO_PAGE = /^\/(api|hooks|remotes)(\/|$)|^\/[^/]+\.\w+$/i;

function bestEncoding({ headers }: FastifyRequest): Encoding {
  const offers = String(headers['accept-encoding']).toLowerCase().replaceAll(' ', '').split(',');
  const accepted = offers.filter((offer) => !/;q=0(\.0*)?$/.test(offer)).map((offer) => offer.split(';')[0]);
  return (['br', 'gzip'] as const).find((encoding) => accepted.includes(encoding)) ?? 'identity';
}

/** Only a hint of what to preload: the API never takes the token from its cookie. */
function hasTokenCookie({ headers, port }: FastifyRequest): boolean {
  const prefix = port ? `hearthline_token_${port}=` : 'hearthline_token=';
  return (headers.cookie ?? '').split('; ').some((cookie) => cookie.startsWith(prefix));
}

/** What a browser loads before it has a token: the page, the release and the artifacts' files. */
export function addBrowserRoutes(app: FastifyInstance, { database, portalConfig }: Context): void {
  const readChannel = channelReader(database);

  app.get<{ Params: { name: string; version: string; '*': string } }>(
    '/remotes/:name/:version/*',
    PUBLIC,
    async (request, reply) => {
      const { name, version, '*': file } = request.params;
      const isPlain = /^[\w./-]+$/.test(name + version + file);
      const found =
        isPlain &&
        (await database.acrossAccounts((tx) =>
          readArtifactFile(tx, { name, version, file }, bestEncoding(request)),
        ));
      // A cache must not remember a miss: the version may be published a moment later.
      if (!found) return reply.header('Cache-Control', 'no-store').callNotFound();
      if (found.encoding !== 'identity') void reply.header('Content-Encoding', found.encoding);
      return reply
        .type(contentTypeOf(file))
        .headers({
          'Cache-Control': 'public, max-age=31536000, immutable',
          // An SVG that is opened as a page runs no script.
          'Content-Security-Policy': "script-src 'none'",
          Vary: 'Accept-Encoding',
        })
        .send(found.content);
    },
  );

  app.get('/release.json', PUBLIC, async (_request, reply) => {
    const release = await readChannel(PRODUCTION);
    void reply.header('Cache-Control', 'no-store');
    return release
      ? describeRelease(release.id, release.host, release.remotes)
      : reply.code(503).send(NOT_BUILT);
  });

  app.get('/*', PUBLIC, async (request, reply) => {
    const path = request.url.replace(/\?.*/s, '');
    if (NO_PAGE.test(path)) return reply.callNotFound();
    const release = await readChannel(PRODUCTION);
    void reply.header('Cache-Control', 'no-store');
    if (!release) return reply.code(503).send(NOT_BUILT);
    return reply
      .type('text/html; charset=utf-8')
      .headers({ 'Content-Security-Policy': PAGE_POLICY, 'Referrer-Policy': 'same-origin' })
      .send(renderPage(release, portalConfig, { path, hasSession: hasTokenCookie(request) }));
  });
}
