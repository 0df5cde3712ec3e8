import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { ASPX_SCRIPT_PATH, aspxPage, aspxScript, signedInView, signedOutView } from './aspx-view';
import { redeem, wayBack, whoseIs } from './portal-calls';

const BACK_PATH = '/older-site/back';
const MAX_VISITS = 500;
const VISIT_COOKIE = /(?:^|; )older_site_visit=([\w-]+)/;

type Query = { Querystring: Record<string, unknown> };

/** The older site's own pages, which the portal frames or leads to. Only a reload of a full page needs a cookie. */
export async function aspxRoutes(app: FastifyInstance, { portalUrl }: { portalUrl: () => string }) {
  /** The access token behind each page's link back. */
  const visits = new Map<string, string>();

  async function visitorOf(token: unknown, origin: string, cookie = '') {
    if (typeof token === 'string') return redeem(portalUrl(), origin, token);
    const accessToken = visits.get(VISIT_COOKIE.exec(cookie)?.[1] ?? '');
    if (!accessToken) throw new Error('This page was opened without a sign-in token.');
    return whoseIs(portalUrl(), accessToken);
  }

  app.addHook('onRequest', async (_request, reply) => {
    void reply.headers({ 'Cache-Control': 'no-store', 'Referrer-Policy': 'origin' });
  });

  app.get<Query>('/aspx/*', async ({ query, url, host, headers }, reply) => {
    const isFramed = query.IFrame === 'true';
    const address = new URL(url, `http://${host}`);
    address.searchParams.delete('token');
    void reply.type('text/html; charset=utf-8');
    try {
      const visitor = await visitorOf(query.token, address.origin, headers.cookie);
      const visit = randomUUID();
      visits.set(visit, visitor.accessToken);
      if (!isFramed)
        void reply.header('Set-Cookie', `older_site_visit=${visit}; Path=/aspx; HttpOnly; SameSite=Lax`);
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
