import { randomUUID } from 'node:crypto';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { html } from '../html';
import { sendPage } from '../stand-in-page';

export const ICON_SITE_PATH = '/icon';
const SITE = { name: 'Icon', color: '#9a3c0b' };

/** A target for icon-redirect: it takes over the session that the portal hands it, and can hand it back. */
export async function iconSiteRoutes(app: FastifyInstance, { portalUrl }: { portalUrl: () => string }) {
  const visits = new Map<string, string>();

  async function ask(path: string, { token, body }: { token?: string; body?: object }) {
    const response = await fetch(portalUrl() + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
    });
    return (await response.json()) as Record<string, string | undefined>;
  }

  const signedOut = (reply: FastifyReply) =>
    sendPage(
      reply,
      SITE,
      'You are not signed in',
      html`<p><a href="${portalUrl()}/login">Go to Hearthline</a></p>`,
    );

  app.get<{ Querystring: { jwt?: string } }>(ICON_SITE_PATH, async ({ query }, reply) => {
    const { Access_Token } = await ask('/api/auth/exchange', { body: { Token: query.jwt } });
    if (!Access_Token) return signedOut(reply);
    const visit = randomUUID();
    visits.set(visit, Access_Token);
    return reply.redirect(`${ICON_SITE_PATH}/${visit}`, 303);
  });

  app.get<{ Params: { visit: string } }>(`${ICON_SITE_PATH}/:visit`, async ({ params: { visit } }, reply) => {
    const { FirstName } = await ask('/api/v2/user', { token: visits.get(visit) });
    if (!FirstName) return signedOut(reply);
    const content = html`<p>Hearthline sent you here because your community has icon-redirect on.</p>
      <p><a href="${ICON_SITE_PATH}/${visit}/IconRedirect">Open Hearthline through /IconRedirect</a></p>
      <p><a href="${ICON_SITE_PATH}/${visit}/ds">Open Hearthline through /ds</a></p>`;
    return sendPage(reply, SITE, `Welcome, ${FirstName}`, content);
  });

  for (const [page, parameter] of [
    ['IconRedirect', 'jwt'],
    ['ds', 'token'],
  ]) {
    app.get<{ Params: { visit: string } }>(`${ICON_SITE_PATH}/:visit/${page}`, async ({ params }, reply) => {
      const { Token } = await ask('/api/v2/user/exchangeToken', {
        token: visits.get(params.visit),
        body: {},
      });
      return Token ? reply.redirect(`${portalUrl()}/${page}?${parameter}=${Token}`, 303) : signedOut(reply);
    });
  }
}
