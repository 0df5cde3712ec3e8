import { decodeJwt, SignJWT } from 'jose';
import { MINUTE, SECOND } from '../../../core/clock';
import { cookiesOf, idOf, signInForTests, USER } from '../../../testing/sign-in-calls';

const { portal, account, change, actions, as, signIn, refresh } = signInForTests();

test('a token carries the user, the account and the rights', async () => {
  const user = await portal.addUser(account.id, { permissions: ['Inbox:Read'] });
  expect(decodeJwt(user.token!)).toMatchObject({
    unique_name: user.userName,
    role: [],
    permissions: ['Inbox:Read'],
    ActiveAccountName: 'Oak & Elm',
    AccountTimezone: 'America/New_York',
  });
  expect((await user.get('/api/v2/user/info')).body.AccountDetail).toMatchObject({
    AccountID: account.id,
    PhoneNumber: account.line,
    EnabledFeatures: ['quick-broadcast', 'sms-inbox'],
  });
});

test('logout ends that session at once, and no other', async () => {
  const other = await portal.signIn(account.admin.userName);
  expect((await account.admin.post('/api/auth/logout')).status).toBe(204);
  expect((await account.admin.get('/api/v2/user/info')).status).toBe(401);
  expect((await other.get('/api/v2/user/info')).status).toBe(200);
  expect(await actions()).toContain('session.ended');
});

test('a token signed with another key is refused', async () => {
  const forged = await new SignJWT(decodeJwt(account.admin.token!))
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new Uint8Array(32));
  expect((await portal.visitor.get('/api/v2/user/info', { authorization: `Bearer ${forged}` })).status).toBe(
    401,
  );
});

describe('a session', () => {
  test('has its token renewed by a header from half-time, and the old one expires after 30 minutes', async () => {
    const renewal = async () => (await account.admin.get(USER)).headers.get('extend-auth');
    portal.clock.jump(14 * MINUTE);
    expect(await renewal()).toBeNull();
    portal.clock.jump(2 * MINUTE);
    const renewed = as((await renewal())!);
    portal.clock.jump(15 * MINUTE);
    expect([(await account.admin.get(USER)).status, (await renewed.get(USER)).status]).toEqual([401, 200]);
  });

  test('learns of a changed right or setting with its next request, even a refused one', async () => {
    const user = await portal.addUser(account.id, { permissions: ['Profiles:Read'] });
    await change('membership', { permissions: ['Inbox:Read'] }, { user_id: idOf(user) });
    const { status, headers } = await user.get('/api/v2/Profiles');
    expect([status, decodeJwt(headers.get('extend-auth')!).permissions]).toEqual([403, ['Inbox:Read']]);

    await change('account', { community_name: 'Oak' }, { id: account.id });
    expect((await account.admin.get(USER)).headers.has('extend-auth')).toBe(true);
  });

  test('ends when its user is idle, however much the page polls', async () => {
    const polling = await portal.signIn(account.admin.userName);
    for (const minutes of [8, 16]) {
      portal.clock.jump(8 * MINUTE);
      expect((await polling.get(USER, { 'x-idle-seconds': String(minutes * 60) })).status).toBe(200);
      await polling.get('/release.json');
      await account.admin.get(USER);
    }
    portal.clock.jump(MINUTE);
    expect([(await polling.get(USER)).status, (await account.admin.get(USER)).status]).toEqual([401, 200]);
  });

  test('of a disabled user is refused at its next request, and so are their refresh and their password', async () => {
    const { Refresh_Token } = (await signIn()).body;
    await change('membership', { is_disabled: true }, { user_id: idOf(account.admin) });
    const answers = [await account.admin.get(USER), await refresh(Refresh_Token), await signIn()];
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 401]);
  });

  test('is not opened by the token in a cookie', async () => {
    const cookie = `hearthline_token_${new URL(portal.url).port}=${account.admin.token}`;
    expect((await portal.visitor.get(USER, { cookie })).status).toBe(401);
  });
});

describe('a refresh token', () => {
  test('serves two tabs that refresh at once, and logout ends both', async () => {
    const first = await signIn();
    expect(first.headers.getSetCookie()).toContainEqual(
      expect.stringMatching(/^hearthline_refresh.*HttpOnly; SameSite=Strict/),
    );
    const tabs = await Promise.all([
      refresh(undefined, cookiesOf(first)),
      refresh(undefined, cookiesOf(first)),
    ]);
    const statuses = () =>
      Promise.all(tabs.map(async ({ body }) => (await as(body.Access_Token).get(USER)).status));
    expect(await statuses()).toEqual([200, 200]);
    expect(tabs[0].body.Refresh_Token).toBe(tabs[1].body.Refresh_Token);
    expect(tabs[0].body.Refresh_Token).not.toBe(first.body.Refresh_Token);

    expect((await portal.visitor.post('/api/auth/logout', undefined, cookiesOf(tabs[0]))).status).toBe(204);
    expect(await statuses()).toEqual([401, 401]);
    expect((await refresh(tabs[1].body.Refresh_Token)).status).toBe(401);
  });

  test('that is used again after its grace is refused, and ends the session', async () => {
    const { Refresh_Token } = (await signIn()).body;
    const next = (await refresh(Refresh_Token)).body;
    portal.clock.jump(31 * SECOND);
    expect([(await refresh(Refresh_Token)).status, (await as(next.Access_Token).get(USER)).status]).toEqual([
      401, 401,
    ]);
    expect(await actions()).toContain('session.refreshReused');
  });

  test('cannot be made from another by counting up', async () => {
    const { Refresh_Token } = (await signIn()).body;
    await refresh(Refresh_Token);
    expect((await refresh(Refresh_Token.replace('.0.', '.1.'))).status).toBe(401);
  });
});

describe('switching accounts', () => {
  test('gives a token for that account alone, which a refresh then follows', async () => {
    const [second, foreign] = [await portal.addAccount({ name: 'Second' }), await portal.addAccount()];
    await portal.context.database.acrossAccounts((tx) =>
      tx
        .insertInto('membership')
        .values({ account_id: second.id, user_id: idOf(account.admin), roles: [], permissions: [] })
        .execute(),
    );
    const { Access_Token, Refresh_Token } = (await signIn()).body;
    const user = as(Access_Token);
    expect((await user.get(`${USER}/accounts`)).body.map(({ Name }) => Name)).toEqual([
      'Oak & Elm',
      'Second',
    ]);
    expect((await user.post(`${USER}/accountSelection`, { AccountId: foreign.id })).status).toBe(404);

    const switched = as((await user.post(`${USER}/accountSelection`, { AccountId: second.id })).body.Token);
    expect([
      (await switched.get('/api/v2/Profiles')).status,
      (await user.get('/api/v2/Profiles')).status,
    ]).toEqual([403, 200]);
    expect(decodeJwt((await refresh(Refresh_Token)).body.Access_Token).AccountId).toBe(second.id);

    await change('account', { requires_mfa: true }, { id: second.id });
    const owing = (await user.post(`${USER}/accountSelection`, { AccountId: second.id })).body.Token;
    expect(decodeJwt(owing).RequiredAction).toEqual(['MfaSetup']);
  });
});

test("a browser's error report takes patterns, and no parameters", async () => {
  const report = (fields) =>
    account.admin.post('/api/v2/clienterrors', { Route: '/profiles/:id/edit', Status: 500, ...fields });
  expect([(await report({})).status, (await report({ Route: '/profiles?search=Ann' })).status]).toEqual([
    204, 400,
  ]);
});
