import { decodeJwt, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { HOUR } from '../../../core/clock';
import { eventually, portalForTests, TEST_PASSWORD } from '../../../testing';
import { cookiesOf, SETTINGS, singleSignOnSetUp } from '../../../testing/single-sign-on';

const portal = portalForTests();

const { clientOf, audited, inDatabase, addCommunity, addSuper, disable } = singleSignOnSetUp(portal);

async function expectBound(token: string, accountId: number, otherId: number) {
  const client = clientOf(token);
  expect((await client.get('/api/v2/user')).body).toMatchObject({ Roles: [], Permissions: [] });
  expect((await client.get('/api/v2/user/accounts')).body.map(({ Id }) => Id)).toEqual([accountId]);
  expect((await client.post('/api/v2/user/accountSelection', { AccountId: otherId })).status).toBe(404);
}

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
