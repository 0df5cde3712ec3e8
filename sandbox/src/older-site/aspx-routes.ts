import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { ASPX_SCRIPT_PATH, aspxPage, aspxScript, signedInView, signedOutView } from './aspx-view';
import { redeem, wayBack } from './portal-calls';

const BACK_PATH = '/older-site/back';
const MAX_VISITS = 500;

type Query = { Querystring: Record<string, unknown> };

/** The older site's own pages, which the portal frames or leads to. It needs no cookie, which a frame may lose. */
export async function aspxRoutes(app: FastifyInstance, { portalUrl }: { portalUrl: () => string }) {
  /** The access token behind each page's link back. */
  const visits = new Map<string, string>();

  app.addHook('onRequest', async (_request, reply) => {
    void reply.headers({ 'Cache-Control': 'no-store', 'Referrer-Policy': 'origin' });
  });

  app.get<Query>('/aspx/*', async ({ query, url, host }, reply) => {
    const isFramed = query.IFrame === 'true';
    const address = new URL(url, `http://${host}`);
    address.searchParams.delete('token');
    void reply.type('text/html; charset=utf-8');
    try {
      if (typeof query.token !== 'string') throw new Error('This page was opened without a sign-in token.');
      const visitor = await redeem(portalUrl(), address.origin, query.token);
      const visit = randomUUID();
      visits.set(visit, visitor.accessToken);
      for (const old of [...visits.keys()].slice(0, -MAX_VISITS)) visits.delete(old);
      return aspxPage(signedInView(visitor, address.pathname, `${BACK_PATH}?visit=${visit}`), isFramed);
    } catch (error) {
      const redirectTo = isFramed
        ? address.pathname.replace(/^\/aspx(.*)\.aspx$/, '/legacy$1')
        : address.pathname + address.search;
      const signInUrl = `${portalUrl()}/login?${new URLSearchParams({ redirectTo })}`;
      return reply.code(401).send(aspxPage(signedOutView((error as Error).message, signInUrl), isFramed));
    }
  });

  app.get<Query>(BACK_PATH, async ({ query }, reply) => {
    const visit = String(query.visit);
    const accessToken = visits.get(visit);
    visits.delete(visit);
    const address = accessToken && (await wayBack(portalUrl(), accessToken).catch(() => undefined));
    return reply.redirect(address || `${portalUrl()}/login`, 303);
  });

  app.get(ASPX_SCRIPT_PATH, (_request, reply) => reply.type('text/javascript').send(aspxScript));
}
