import { rootCertificates } from 'node:tls';
import { MINUTE } from '../../../core/clock';
import { portalForTests } from '../../../testing';
import { cookiesOf, LOGOUT_URL, SETTINGS, singleSignOnSetUp } from '../../../testing/single-sign-on';

const portal = portalForTests();
const OTHER_KEY = rootCertificates.find((pem) => pem.length > 1800);

const { clientOf, audited, addCommunity, addSuper, disable } = singleSignOnSetUp(portal);

async function expectBound(token: string, accountId: number, otherId: number) {
  const client = clientOf(token);
  expect((await client.get('/api/v2/user')).body).toMatchObject({ Roles: [], Permissions: [] });
  expect((await client.get('/api/v2/user/accounts')).body.map(({ Id }) => Id)).toEqual([accountId]);
  expect((await client.post('/api/v2/user/accountSelection', { AccountId: otherId })).status).toBe(404);
}

describe('SAML', () => {
  async function begin(community, changes = {}) {
    const started = await portal.visitor.post('/api/auth/saml/start', {
      Community: `House ${community.id}`,
      RedirectTo: '/profiles',
    });
    const { identityProvider } = portal.sandbox;
    const request = identityProvider.readRequest(new URL(started.body.Url).searchParams.get('SAMLRequest'));
    const response = await identityProvider.respond({ ...request, email: community.email, ...changes });
    return { cookies: cookiesOf(started), response };
  }

  async function post({ id }, SAMLResponse: string) {
    const answer = await portal.visitor.post(`/hooks/saml/${id}`, new URLSearchParams({ SAMLResponse }));
    const query = Object.fromEntries(new URL(answer.headers.get('location')).searchParams);
    return { query, cookies: cookiesOf(answer) };
  }

  const exchange = (cookies: string[], LogoutUrl = '') =>
    portal.visitor.post('/api/auth/saml/exchange', { LogoutUrl }, { cookie: cookies.join('; ') });

  async function signIn(community, changes = {}, logoutUrl = '') {
    const { cookies, response } = await begin(community, changes);
    return exchange([...cookies, ...(await post(community, response)).cookies], logoutUrl);
  }

  test('signs a member in once, with nothing reusable in the address', async () => {
    const community = await addCommunity();
    const { cookies, response } = await begin(community, { email: community.email.toUpperCase() });
    const answer = await post(community, response);
    expect(answer.query).toEqual({ loggedIn: 'true', logoutUrl: LOGOUT_URL });

    const both = [...cookies, ...answer.cookies];
    const result = await exchange(both, LOGOUT_URL);
    expect(result.body).toMatchObject({ LogoutUrl: LOGOUT_URL, RedirectTo: '/profiles' });
    expect(cookiesOf(result).join()).toContain('hearthline_refresh');
    expect((await clientOf(result.body.Token).get('/api/v2/user')).body.Email).toBe(community.email);
    expect((await audited(community, 'session.started')).at(-1).details).toEqual({ way: 'saml' });

    expect((await exchange(both)).status).toBe(403);
    expect((await post(community, response)).query.message).toMatch(/used already/);
  });

  const edit = (change) => (response) =>
    Buffer.from(change(Buffer.from(response, 'base64').toString())).toString('base64');
  const unsigned = (xml) => xml.replace(/<Signature.*<\/Signature>/s, '');
  const wrapped = (xml) =>
    xml.replace(/<Assertion.*<\/Assertion>/s, (own) => unsigned(own).replace('ID="', 'ID="x') + own);

  test.each([
    ['signed with another key', { saml: { Certificates: OTHER_KEY } }, /valid signature/],
    ['altered', { alter: edit((xml) => xml.replace('@example.org', '@example.com')) }, /valid signature/],
    ['unsigned', { alter: edit(unsigned) }, /valid signature/],
    ['with a second, unsigned assertion', { alter: edit(wrapped) }, /valid signature/],
    ['that is not XML', { alter: () => 'nonsense' }, /valid signature/],
    ['with a DOCTYPE', { alter: edit((xml) => `<!DOCTYPE a>${xml}`) }, /DOCTYPE/],
    ['nested too deeply', { alter: edit(() => '<a>'.repeat(5000)) }, /too large/],
    ['from another issuer', { changes: { issuer: 'urn:other' } }, /another identity provider/],
    ['for another audience', { changes: { audience: 'urn:other' } }, /another site/],
    ['for another recipient', { changes: { recipient: 'urn:other' } }, /another site/],
    ['that nobody asked for', { changes: { requestId: '' } }, /must start from/],
    ['that has expired', { wait: 7 * MINUTE }, /expired/],
    ['for an unknown user', { changes: { email: 'nobody@example.org' } }, /not an active user/],
    ['without the chosen attribute', { saml: { EmailAttribute: 'upn' } }, /did not send/],
  ])(
    'refuses and audits a response %s',
    async (_, { saml, changes, alter = (same) => same, wait }, message) => {
      const community = await addCommunity(saml);
      const { response } = await begin(community, changes);
      if (wait) portal.clock.jump(wait);
      expect(await post(community, alter(response))).toEqual({
        query: { loggedIn: 'false', message: expect.stringMatching(message) },
        cookies: [],
      });
      expect(await audited(community, 'saml.refused')).toHaveLength(1);
    },
  );

  test('needs the browser that asked to be the one that was answered, within a minute', async () => {
    const community = await addCommunity();
    const [mine, theirs] = [await begin(community), await begin(community)];
    const answer = await post(community, mine.response);
    for (const cookies of [mine.cookies, answer.cookies, [...theirs.cookies, ...answer.cookies]])
      expect((await exchange(cookies)).status).toBe(403);
    portal.clock.jump(MINUTE);
    expect((await exchange([...mine.cookies, ...answer.cookies])).status).toBe(403);
  });

  test("admits neither another account's response or user, nor a disabled one", async () => {
    const [own, other] = [await addCommunity(), await addCommunity()];
    expect((await post(other, (await begin(own, { email: other.email })).response)).query.message).toMatch(
      /another site/,
    );
    expect((await signIn(own, { email: other.email })).status).toBe(403);
    await disable(own);
    expect((await signIn(own)).status).toBe(403);
  });

  test('opens only its account, never as Super, and drops an off-list logoutUrl', async () => {
    const community = await addCommunity({ EmailAttribute: 'mail' });
    const { user, otherId } = await addSuper(community.id);
    const { body } = await signIn(community, { email: user.userName }, 'https://elsewhere.example');
    expect(body.LogoutUrl).toBe('');
    await expectBound(body.Token, community.id, otherId);
  });

  test('takes any of several keys, publishes its metadata, and stops when switched off', async () => {
    const community = await addCommunity({
      Certificates: `${OTHER_KEY}\r\n${await portal.sandbox.identityProvider.publicKey()}`,
    });
    expect((await signIn(community)).status).toBe(200);
    const { ServiceProvider } = (await community.admin.get(SETTINGS)).body;
    expect(await (await fetch(ServiceProvider.EntityId)).text()).toContain(
      `Location="${ServiceProvider.ReplyUrl}"`,
    );

    const { response } = await begin(community);
    await community.admin.put(`${SETTINGS}/saml`, { ...community.settings, IsEnabled: false });
    expect((await post(community, response)).query.loggedIn).toBe('false');
    expect(
      (await portal.visitor.post('/api/auth/saml/start', { Community: community.settings.SignInName }))
        .status,
    ).toBe(400);
    expect((await audited(community, 'saml.updated')).at(-1).details.fields).toEqual(['IsEnabled']);
  });

  test('names what is wrong with the settings', async () => {
    const [{ admin, settings }, other] = [await addCommunity(), await addCommunity()];
    const save = (changes) => admin.put(`${SETTINGS}/saml`, { ...settings, ...changes });
    for (const wrong of [
      { Certificates: 'hello' },
      { SignInUrl: 'javascript:alert(1)' },
      { LogoutUrl: 'http://id.example.org' },
      { Issuer: '' },
      { SignInName: other.settings.SignInName },
    ])
      expect(Object.keys((await save(wrong)).body.ModelState)).toEqual(Object.keys(wrong));
    expect((await save({ Certificates: OTHER_KEY.replace(/-----.*-----|\n/g, '') })).status).toBe(200);
    expect(
      (await admin.put(`${SETTINGS}/partner`, { FacilityId: other.facilityId, LinksUsers: true })).status,
    ).toBe(409);
  });
});
