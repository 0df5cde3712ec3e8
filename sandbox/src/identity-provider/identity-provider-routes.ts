import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { html } from '../html';
import { sendPage, staffButtons, type StaffMember } from '../stand-in-page';
import type { IdentityProvider } from './identity-provider';

export const IDENTITY_PROVIDER_PATH = '/identity-provider';
const SITE = { name: 'Evergreen ID', color: '#14603f' };

interface Options {
  identityProvider: IdentityProvider;
  portalUrl: () => string;
  staff: StaffMember[];
}

interface SignIn {
  Querystring: { SAMLRequest?: string };
  Body?: { email?: string };
}

export async function identityProviderRoutes(
  app: FastifyInstance,
  { identityProvider, portalUrl, staff }: Options,
) {
  await app.register(formBody);
  const back = () => html`<p><a href="${portalUrl()}/login">Back to Hearthline</a></p>`;
  const refuse = (reply: FastifyReply) =>
    sendPage(reply.code(400), SITE, 'This request is not from the portal', back());

  function requestOf({ SAMLRequest = '' }: SignIn['Querystring']) {
    const request = identityProvider.readRequest(SAMLRequest);
    return request?.recipient.startsWith(`${portalUrl()}/`) ? request : undefined;
  }

  app.get<SignIn>(IDENTITY_PROVIDER_PATH, ({ query }, reply) => {
    if (!requestOf(query)) return refuse(reply);
    const content = html`<p>
        A real provider would ask for a password. This one signs a SAML assertion for whomever you choose.
      </p>
      <form method="post">${staffButtons(staff)}</form>`;
    return sendPage(reply, SITE, 'Who is signing in?', content);
  });

  app.post<SignIn>(IDENTITY_PROVIDER_PATH, async ({ query, body }, reply) => {
    const request = requestOf(query);
    if (!request) return refuse(reply);
    const response = await identityProvider.respond({ ...request, email: String(body?.email) });
    const content = html`<form method="post" action="${request.recipient}">
        <input type="hidden" name="SAMLResponse" value="${response}" />
        <button>Continue to Hearthline</button>
      </form>
      <script>
        document.forms[0].submit();
      </script>`;
    return sendPage(reply, SITE, 'Signing you in', content);
  });

  app.get(`${IDENTITY_PROVIDER_PATH}/logout`, (_request, reply) =>
    sendPage(reply, SITE, 'You have signed out of Evergreen ID', back()),
  );
}
