import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { html } from '../html';
import { sendPage, staffButtons, type StaffMember } from '../stand-in-page';
import type { Partner } from './partner';

export const PARTNER_PATH = '/partner';
export const SYNC_PATH = `${PARTNER_PATH}/sync`;
export const PARTNER_SITE = { name: 'Care Partner', color: '#6b2c91' };
const PAGES = new Map([
  ['cc', 'Care Coordination'],
  ['ce', 'Community Engagement'],
]);

interface Options {
  partner: Partner;
  portalUrl: () => string;
  staff: StaffMember[];
  /** Everyone's password at the partner. */
  password: string;
}

interface Fields {
  Querystring: Record<string, string | undefined>;
  Body?: Record<string, string | undefined>;
}

export async function partnerRoutes(app: FastifyInstance, { partner, portalUrl, staff, password }: Options) {
  await app.register(formBody);
  const fromPortal = {
    async onRequest({ headers }: FastifyRequest, reply: FastifyReply) {
      if (headers.authorization !== `Bearer ${partner.secret}`) return reply.code(401).send();
    },
  };

  app.get(`${PARTNER_PATH}/.well-known/jwks.json`, () => partner.keySet);
  app.post<Fields>(`${PARTNER_PATH}/api/credentials`, fromPortal, ({ body }, reply) =>
    body?.password === password ? { userId: partner.userIdOf(String(body.email)) } : reply.code(403).send(),
  );
  app.post<Fields>(`${PARTNER_PATH}/api/tokens`, fromPortal, ({ body }) => ({
    token: partner.issueLogin(String(body?.userId)),
  }));

  app.get(PARTNER_PATH, (_request, reply) => {
    const content = html`<p>
        Choose who is signed in here. The partner sends them on with a signed token, and the first time
        Hearthline asks them to confirm the link.
      </p>
      <form method="post">${staffButtons(staff)}</form>
      <p><a href="${SYNC_PATH}">Sync the roster</a> sends profiles, categories and groups.</p>
      <h2>The other ways</h2>
      <p>
        <a href="${portalUrl()}/auth-saml">Single sign-on</a> goes through the sandbox's identity provider.
      </p>
      <p><a href="${portalUrl()}/engagements">The Engagement menu</a> leads from Hearthline to this site.</p>
      <p>
        <a href="${portalUrl()}/legacy/accountsettings/single-sign-on">Switch on icon redirect</a> as an Admin
        and log in again to reach Icon, which links back through /IconRedirect and /ds.
      </p>`;
    return sendPage(reply, PARTNER_SITE, 'Open Hearthline', content);
  });
  app.post<Fields>(PARTNER_PATH, async ({ body }, reply) => {
    const person = staff.find(({ email }) => email === body?.email);
    if (!person) return reply.redirect(PARTNER_PATH, 303);
    const jwt = await partner.tokenFor(person.email, person.facilityId);
    return reply.redirect(`${portalUrl()}/link-account?jwt=${jwt}`, 303);
  });

  app.get<Fields>(`${PARTNER_PATH}/login`, ({ query }, reply) => {
    const userId = partner.redeemLogin(query.token ?? '');
    const home = html`<p><a href="${PARTNER_PATH}">Open Hearthline from here</a></p>`;
    if (!userId)
      return sendPage(reply.code(403), PARTNER_SITE, 'This link has expired or has been used', home);
    const name = staff.find(({ email }) => partner.userIdOf(email) === userId)?.name ?? userId;
    const content = html`<p>Signed in as <strong>${name}</strong>, with a token that Hearthline fetched.</p>
      ${home}`;
    return sendPage(reply, PARTNER_SITE, PAGES.get(query.page ?? '') ?? 'Dashboard', content);
  });
}
