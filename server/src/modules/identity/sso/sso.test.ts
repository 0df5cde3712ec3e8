import { rootCertificates } from 'node:tls';
import { IDENTITY_PROVIDER_ISSUER } from '@hearthline/sandbox';
import { decodeJwt, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { HOUR, MINUTE } from '../../../core/clock';
import { eventually, portalForTests, TEST_PASSWORD } from '../../../testing';
import { createTestClient } from '../../../testing/test-client';

const portal = portalForTests();
const SETTINGS = '/api/v2/settings/singlesignon';
const LOGOUT_URL = 'https://id.example.org/logout';
const OTHER_KEY = rootCertificates.find((pem) => pem.length > 1800);

const clientOf = (token: string) => createTestClient(() => portal.url, token);
const cookiesOf = ({ headers }) => headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
const audited = async ({ id }, action: string) =>
  (await portal.audit(id)).filter((entry) => entry.action === action);
const inDatabase = (work) => portal.context.database.acrossAccounts(work);

async function addCommunity(saml = {}) {
  const account = await portal.addAccount();
  const settings = {
    IsEnabled: true,
    SignInName: `house-${account.id}`,
    Issuer: IDENTITY_PROVIDER_ISSUER,
    SignInUrl: portal.sandbox.identityProviderUrl,
    Certificates: await portal.sandbox.identityProvider.publicKey(),
    LogoutUrl: LOGOUT_URL,
    ...saml,
  };
  const facilityId = 7000 + account.id;
  expect((await account.admin.put(`${SETTINGS}/saml`, settings)).status).toBe(200);
  await account.admin.put(`${SETTINGS}/partner`, { FacilityId: facilityId, LinksUsers: true });
  return { ...account, settings, facilityId, email: account.admin.userName };
}

/** A Super who is also the Admin of a second account. */
async function addSuper(accountId: number) {
  const user = await portal.addUser(accountId, { isSuper: true, permissions: ['Releases:Update'] });
  const other = await portal.addAccount();
  const { UserId } = (await user.get('/api/v2/user')).body;
  await inDatabase((tx) =>
    tx
      .insertInto('membership')
      .values({ account_id: other.id, user_id: UserId, roles: ['Admin'], permissions: [] })
      .execute(),
  );
  return { user, otherId: other.id };
}

async function expectBound(token: string, accountId: number, otherId: number) {
  const client = clientOf(token);
  expect((await client.get('/api/v2/user')).body).toMatchObject({ Roles: [], Permissions: [] });
  expect((await client.get('/api/v2/user/accounts')).body.map(({ Id }) => Id)).toEqual([accountId]);
  expect((await client.post('/api/v2/user/accountSelection', { AccountId: otherId })).status).toBe(404);
}

const disable = ({ id }) =>
  inDatabase((tx) =>
    tx.updateTable('membership').set({ is_disabled: true }).where('account_id', '=', id).execute(),
  );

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

describe('the partner', () => {
  const ASSOCIATE = '/api/v2/integration/associate';
  const tokenFor = ({ email, facilityId }, claims = {}) =>
    portal.sandbox.partner.tokenFor(email, facilityId, claims);
  const exchange = (caremergeJwt: string) =>
    portal.visitor.post('/api/auth/caremerge/exchange', { caremergeJwt });
  const linkByPassword = (CaremergeJwt: string, Email: string, Password = TEST_PASSWORD) =>
    portal.visitor.post(`${ASSOCIATE}/user`, { CaremergeJwt, Email, Password });

  async function addLinked() {
    const community = await addCommunity();
    const linked = await community.admin.post(`${ASSOCIATE}/currentuser`, {
      CaremergeJwt: await tokenFor(community),
    });
    expect(linked.status).toBe(200);
    return community;
  }

  test('an e-mail match links nobody, the password does, and the session is bound', async () => {
    const community = await addCommunity();
    const { user, otherId } = await addSuper(community.id);
    const who = { ...community, email: user.userName };
    const token = await tokenFor(who);
    expect((await exchange(token)).status).toBe(409);
    expect((await linkByPassword(token, who.email, 'not the password')).status).toBe(400);
    expect((await linkByPassword(token, community.email)).status).toBe(400);
    await expectBound((await linkByPassword(token, who.email)).body.Token, community.id, otherId);
    expect((await exchange(token)).status).toBe(403);
    await expectBound((await exchange(await tokenFor(who))).body.Token, community.id, otherId);
    expect((await audited(community, 'partner.linked'))[0].details).toEqual({ proof: 'password' });
    expect((await exchange(await tokenFor(who, { sub: 'somebody else' }))).status).toBe(409);
  });

  test('refuses forged, altered, wrongly addressed, expired and replayed tokens', async () => {
    const community = await addLinked();
    const good = await tokenFor(community);
    const [header, , signature] = good.split('.');
    const claims = decodeJwt(good);
    const { kid } = portal.sandbox.partner.keySet.keys[0];
    const bad = [
      await new SignJWT(claims)
        .setProtectedHeader({ alg: 'ES256', kid })
        .sign((await generateKeyPair('ES256')).privateKey),
      new UnsecuredJWT(claims).encode(),
      [header, (await tokenFor(community)).split('.')[1], signature].join('.'),
      'nonsense',
      ...(await Promise.all(
        [
          { iss: 'other' },
          { aud: 'other' },
          { exp: claims.iat - 60 },
          { exp: undefined },
          { iat: claims.iat - 3600 },
          { jti: undefined },
          { facility_id: 99 },
        ].map((change) => tokenFor(community, change)),
      )),
    ];
    for (const token of bad) {
      expect((await exchange(token)).status).toBe(403);
      expect((await linkByPassword(token, community.email)).status).toBe(403);
    }
    const entries = await inDatabase((tx) =>
      tx.selectFrom('audit_entry').select('id').where('action', '=', 'partner.refused').execute(),
    );
    expect(entries.length).toBeGreaterThanOrEqual(bad.length * 2);

    const together = await Promise.all([exchange(good), exchange(good)]);
    expect(together.map(({ status }) => status).sort()).toEqual([200, 403]);
  });

  test('a link ends with its user, its facility or the setting', async () => {
    const [disabled, moved, off] = [await addLinked(), await addLinked(), await addLinked()];
    await disable(disabled);
    expect((await exchange(await tokenFor(disabled))).status).toBe(409);
    const { body } = await moved.admin.put(`${SETTINGS}/partner`, { FacilityId: 1, LinksUsers: true });
    expect(body.LinkedUsers).toBe(0);
    await off.admin.put(`${SETTINGS}/partner`, { FacilityId: off.facilityId, LinksUsers: false });
    expect((await exchange(await tokenFor(off))).status).toBe(403);
    expect((await off.admin.get('/api/v2/caremerge/user/token')).body.Message).toMatch(/not configured/);
  });

  test("a signed-in user cannot be linked to a colleague's token", async () => {
    const community = await addCommunity();
    const colleague = await portal.addUser(community.id);
    const CaremergeJwt = await tokenFor({ ...community, email: colleague.userName });
    expect((await community.admin.post(`${ASSOCIATE}/currentuser`, { CaremergeJwt })).status).toBe(400);
  });

  test('the verification mail links once, within an hour, and tells nothing of who exists', async () => {
    const community = await addCommunity();
    const ask = async (email) =>
      portal.visitor.post(`${ASSOCIATE}/verify`, { CaremergeJwt: await tokenFor({ ...community, email }) });
    const confirm = (Key) => portal.visitor.post(`${ASSOCIATE}/confirm`, { Key });
    for (const email of ['nobody@example.org', community.email, community.email])
      expect((await ask(email)).body).toEqual({ Success: true });
    const [first, second] = await eventually(async () => {
      expect(portal.sandbox.mails).toHaveLength(2);
      return portal.sandbox.mails.map((mail) => /key=(\w+)/.exec(JSON.stringify(mail))[1]);
    });
    expect((await exchange(await tokenFor(community))).status).toBe(409);
    expect([(await confirm(first)).status, (await confirm(first)).status]).toEqual([200, 400]);
    expect((await exchange(await tokenFor(community))).status).toBe(200);
    expect([(await ask(community.email)).status, (await ask(community.email)).status]).toEqual([200, 429]);
    portal.clock.jump(HOUR);
    expect((await confirm(second)).status).toBe(400);
  });

  test("the partner's password links a user, who then gets tokens for its login", async () => {
    const community = await addCommunity();
    const { admin, email } = community;
    const link = (Email, Password) => admin.post('/api/v2/caremerge/user/link', { Email, Password });
    expect((await admin.get('/api/v2/caremerge/user/token')).status).toBe(409);
    expect((await link(email, 'wrong')).status).toBe(400);
    expect((await link('other@example.org', 'a password at the partner')).status).toBe(400);
    expect((await link(email, 'a password at the partner')).status).toBe(200);

    const { LoginUrl, IsLinked } = (await admin.get('/api/v2/caremerge/config')).body;
    const { Token } = (await admin.get('/api/v2/caremerge/user/token')).body;
    expect(IsLinked).toBe(true);
    expect(await (await fetch(`${LoginUrl}?token=${Token}&page=cc`)).text()).toContain(email);
    expect(await audited(community, 'partner.opened')).toHaveLength(1);
  });
});

describe('icon-redirect', () => {
  const switchOn = ({ admin }, Url = portal.sandbox.iconSiteUrl) =>
    admin.put(`${SETTINGS}/iconredirect`, { IsEnabled: true, Url });

  test('hands over two single-use tokens, and only the portal gets a refresh cookie for one', async () => {
    const account = await portal.addAccount();
    expect((await account.admin.post('/api/v2/user/iconRedirect')).status).toBe(403);
    await switchOn(account);
    const { searchParams } = new URL((await account.admin.post('/api/v2/user/iconRedirect')).body.Url);
    const redeem = (name, origin) =>
      portal.visitor.post('/api/auth/exchange', { Token: searchParams.get(name) }, { origin });

    expect((await clientOf(searchParams.get('jwt')).get('/api/v2/user')).status).toBe(401);
    const elsewhere = await redeem('jwt', portal.sandbox.url);
    expect([elsewhere.status, cookiesOf(elsewhere)]).toEqual([200, []]);
    expect((await redeem('jwt', portal.url)).status).toBe(401);
    expect(cookiesOf(await redeem('refresh_token', portal.url)).join()).toContain('hearthline_refresh');
    expect(await audited(account, 'session.redirected')).toHaveLength(1);
  });

  test('refuses a target that is off the list, when it is saved and when it is used', async () => {
    const account = await portal.addAccount();
    expect((await switchOn(account, 'https://elsewhere.example')).status).toBe(400);
    await switchOn(account);
    await inDatabase((tx) =>
      tx
        .updateTable('account')
        .set({ icon_redirect_url: 'https://former.example' })
        .where('id', '=', account.id)
        .execute(),
    );
    expect((await account.admin.post('/api/v2/user/iconRedirect')).status).toBe(409);
  });
});
