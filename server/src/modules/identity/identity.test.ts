import { decodeJwt, SignJWT } from 'jose';
import { Secret, TOTP } from 'otpauth';
import { DAY, HOUR, MINUTE, SECOND } from '../../core/clock';
import { eventually, portalForTests, TEST_PASSWORD, type TestAccount } from '../../testing';
import { createTestClient } from '../../testing/test-client';
import { mailKey } from './sign-in/key-mail';
import { stepOfCode } from './sign-in/totp';
import { createUser } from './users';

const portal = portalForTests();
let account: TestAccount;
beforeEach(async () => {
  // Every test calls from one address, so each starts after the last one's throttles have lapsed.
  portal.clock.jump(HOUR);
  account = await portal.addAccount({ name: 'Oak & Elm' });
});

const requestToken = (body: unknown) => portal.visitor.post('/api/auth/token', body);
const actions = async () => (await portal.audit(account.id)).map(({ action }) => action);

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

test('sign-in takes a form, and a name in any case with stray spaces', async () => {
  const username = ` ${account.admin.userName.toUpperCase()} `;
  const { status } = await requestToken(
    new URLSearchParams({ username, password: TEST_PASSWORD, grant_type: 'password' }),
  );
  expect(status).toBe(200);
});

test('passwords are stored as argon2id', async () => {
  const { password_hash } = await portal.context.database.asAccount(account.id, (tx) =>
    tx.selectFrom('staff_user').select('password_hash').executeTakeFirstOrThrow(),
  );
  expect(password_hash).toMatch(/^\$argon2id\$/);
});

test('a wrong password and an unknown user get the same answer, and the refusal is audited', async () => {
  const wrong = await requestToken({ userName: account.admin.userName, password: 'not it' });
  const unknown = await requestToken({ userName: 'nobody@example.org', password: 'not it' });
  expect(wrong).toMatchObject({
    status: 401,
    body: { error_description: 'The username or password is incorrect.' },
  });
  expect([unknown.status, unknown.body]).toEqual([wrong.status, wrong.body]);
  expect(await actions()).toEqual(['session.started', 'session.refused']);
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

const USER = '/api/v2/user';
const NEW_PASSWORD = 'a new password for tests';
const as = (token: string) => createTestClient(() => portal.url, token);
const idOf = ({ token }) => Number(decodeJwt(token).nameid);
const change = (table, fields, where) =>
  portal.context.database.acrossAccounts((tx) =>
    tx
      .updateTable(table)
      .set(fields)
      .where((row) => row.and(where))
      .execute(),
  );
const signIn = (password = TEST_PASSWORD, userName = account.admin.userName) =>
  requestToken({ userName, password });
const refresh = (Refresh_Token?: string, headers?) =>
  portal.visitor.post('/api/auth/token', { grant_type: 'refresh_token', Refresh_Token }, headers);
const cookiesOf = ({ headers }) => ({
  cookie: headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; '),
});
const codeOf = (secret: string, steps = 0) =>
  new TOTP({ secret }).generate({ timestamp: portal.clock.now().getTime() + steps * 30 * SECOND });

async function setUpMfa(client = account.admin) {
  // The middle of a step, so that the codes do not change while the test runs.
  portal.clock.jumpTo(new Date(Math.ceil(portal.clock.now().getTime() / 30_000) * 30_000 + 1000));
  const { Key } = (await client.get(`${USER}/mfa`)).body;
  const created = await client.post(`${USER}/mfa/create`, {
    key: Key,
    code1: codeOf(Key, -1),
    code2: codeOf(Key),
  });
  expect(created.status).toBe(200);
  return { secret: Key, token: created.body.Token };
}

async function mailedKey(address: string) {
  const text = await eventually(() => portal.sandbox.mails.find(({ to }) => to.includes(address))!.text);
  return /key=(\w+)/.exec(text)![1];
}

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

describe('MFA', () => {
  test.each([
    [59, '287082'],
    [1111111109, '081804'],
    [1111111111, '050471'],
    [1234567890, '005924'],
    [2000000000, '279037'],
    [20000000000, '353130'],
  ])("takes RFC 6238's code for %i seconds", (seconds, code) => {
    const secret = Secret.fromLatin1('12345678901234567890').base32;
    expect(stepOfCode(secret, code, new Date(seconds * 1000), 0)).toBe(Math.floor(seconds / 30));
    expect(stepOfCode(secret, code, new Date((seconds + 90) * 1000))).toBeUndefined();
  });

  test("is set up with two consecutive codes of the server's own secret, which is stored encrypted", async () => {
    const { Key } = (await account.admin.get(`${USER}/mfa`)).body;
    const create = (fields) => account.admin.post(`${USER}/mfa/create`, fields);
    const own = new Secret().base32;
    expect((await create({ key: own, code1: codeOf(own, -1), code2: codeOf(own) })).status).toBe(400);
    for (const [first, second] of [
      [0, 0],
      [-1, 1],
      [0, -1],
    ]) {
      expect((await create({ code1: codeOf(Key, first), code2: codeOf(Key, second) })).body.Message).toBe(
        'Please enter the correct pin',
      );
    }

    expect((await setUpMfa()).secret).toBe(Key);
    expect(await account.admin.get(`${USER}/mfa`)).toMatchObject({
      status: 409,
      body: { Message: 'This user has set MFA up already' },
    });
    const stored = await portal.context.database.asAccount(account.id, (tx) =>
      tx.selectFrom('staff_user').selectAll().execute(),
    );
    expect(JSON.stringify(stored)).not.toContain(Key);
  });

  test('keeps a waiting token from every other use, comes before the password change, and takes a code once', async () => {
    const { secret } = await setUpMfa();
    await change('staff_user', { must_change_password: true }, { id: idOf(account.admin) });
    const { Access_Token, Refresh_Token } = (await signIn()).body;
    const waiting = as(Access_Token);
    expect(decodeJwt(Access_Token)).toMatchObject({ RequiredAction: ['Mfa', 'ChangePassword'], role: [] });
    expect((await waiting.post(`${USER}/changePassword`, { Password: NEW_PASSWORD })).status).toBe(403);
    expect((await as((await refresh(Refresh_Token)).body.Access_Token).get(USER)).status).toBe(403);

    expect((await waiting.post(`${USER}/mfa`, { pin: codeOf(secret) })).body.Message).toBe(
      'Please enter the correct pin',
    );
    const pin = codeOf(secret, 1);
    const changing = as((await waiting.post(`${USER}/mfa`, { pin })).body.Token);
    expect((await as((await signIn()).body.Access_Token).post(`${USER}/mfa`, { pin })).status).toBe(400);

    expect((await changing.get(USER)).status).toBe(403);
    const done = as((await changing.post(`${USER}/changePassword`, { Password: NEW_PASSWORD })).body.Token);
    expect([(await done.get(USER)).status, (await waiting.get(USER)).status]).toEqual([200, 403]);
    expect((await changing.post(`${USER}/changePassword`, { Password: `${NEW_PASSWORD}!` })).status).toBe(
      400,
    );
  });

  test('that is required must be set up before anything else', async () => {
    await change('membership', { requires_mfa: true }, { user_id: idOf(account.admin) });
    const owing = as((await signIn()).body.Access_Token);
    expect((await owing.get(USER)).body.RequiredAction).toBe('MfaSetup');
    expect((await as((await setUpMfa(owing)).token).get(USER)).body.HasMfa).toBe(true);
  });

  test('codes cannot be guessed for long', async () => {
    const { secret } = await setUpMfa();
    const waiting = as((await signIn()).body.Access_Token);
    const guesses = await Promise.all(
      Array.from({ length: 9 }, () => waiting.post(`${USER}/mfa`, { pin: 'abcdef' })),
    );
    expect(guesses.filter(({ status }) => status === 400)).toHaveLength(5);
    expect((await waiting.post(`${USER}/mfa`, { pin: codeOf(secret, 1) })).status).toBe(429);
  });
});

describe('a password', () => {
  const askForReset = (UserName: string) => portal.visitor.post(`${USER}/passwordreset`, { UserName });
  const openReset = (key: string) => portal.visitor.get(`${USER}/resetkey?resetKey=${key}`);

  test('is changed at will only with the current one, which ends the other sessions', async () => {
    const other = await portal.signIn(account.admin.userName);
    const message = async (body) => (await account.admin.post(`${USER}/changePassword`, body)).body.Message;
    expect(await message({ Password: NEW_PASSWORD })).toBe('Current password must be supplied');
    expect(await message({ Password: NEW_PASSWORD, CurrentPassword: 'wrong' })).toBe(
      'The current password is incorrect.',
    );
    expect(await message({ Password: 'eleven char', CurrentPassword: TEST_PASSWORD })).toBe(
      'The password must have at least 12 characters',
    );
    expect(await message({ Password: NEW_PASSWORD, CurrentPassword: TEST_PASSWORD })).toBeUndefined();
    const answers = [
      await account.admin.get(USER),
      await other.get(USER),
      await signIn(),
      await signIn(NEW_PASSWORD),
    ];
    expect(answers.map(({ status }) => status)).toEqual([200, 401, 401, 200]);
  });

  test('is reset by a mailed key, which allows nothing else and is used up on submit', async () => {
    const [unknown, known] = [
      await askForReset('nobody@example.org'),
      await askForReset(account.admin.userName),
    ];
    expect([unknown.status, unknown.body]).toEqual([known.status, known.body]);
    const key = await mailedKey(account.admin.userName);
    await openReset(key);
    const resetting = as((await openReset(key)).body.Token);
    expect((await resetting.get('/api/v2/Profiles')).status).toBe(403);
    expect((await portal.visitor.get(`/api/v2/activate/${key}/validate`)).status).toBe(400);

    const { Token } = (await resetting.post(`${USER}/changePassword`, { Password: NEW_PASSWORD })).body;
    expect([(await as(Token).get('/api/v2/Profiles')).status, (await openReset(key)).status]).toEqual([
      200, 400,
    ]);
  });

  test('reset does not skip MFA, and its key lasts an hour', async () => {
    await setUpMfa();
    await askForReset(account.admin.userName);
    const key = await mailedKey(account.admin.userName);
    expect(
      (await as((await openReset(key)).body.Token).post(`${USER}/changePassword`, { Password: NEW_PASSWORD }))
        .status,
    ).toBe(403);
    portal.clock.jump(HOUR);
    expect((await openReset(key)).body.Message).toContain('has expired');
  });

  test('reset mails are limited, for an unknown name just the same', async () => {
    for (const name of [account.admin.userName, 'nobody@example.org']) {
      const statuses = [];
      for (let count = 0; count < 4; count++) statuses.push((await askForReset(name)).status);
      expect(statuses).toEqual([200, 200, 200, 429]);
    }
  });

  test('is first set through an invitation, once', async () => {
    const email = 'new@example.org';
    const id = await portal.context.database.acrossAccounts((tx) =>
      createUser(tx, { email, firstName: 'New', lastName: 'User', memberships: [{ accountId: account.id }] }),
    );
    await mailKey(portal.context, id);
    const Key = await mailedKey(email);
    portal.clock.jump(6 * DAY);
    const activate = (Confirm: string) =>
      portal.visitor.put('/api/v2/activate', { Key, Password: NEW_PASSWORD, Confirm });
    expect((await portal.visitor.get(`/api/v2/activate/${Key}/validate`)).status).toBe(204);
    expect((await activate('something else')).body.Message).toBe('Passwords must match');
    expect((await as((await activate(NEW_PASSWORD)).body.Token).get(USER)).body.Email).toBe(email);
    expect((await activate(NEW_PASSWORD)).body.Message).toContain('has been used');
  });
});

describe('guessing passwords', () => {
  const from = async (remoteAddress: string, userName: string, password = 'a guess', headers = {}) =>
    (
      await portal.app.inject({
        method: 'POST',
        url: '/api/auth/token',
        remoteAddress,
        headers: { host: new URL(portal.url).host, ...headers },
        payload: { userName, password },
      })
    ).statusCode;
  const times = (count: number, attempt) =>
    Promise.all(Array.from({ length: count }, (_, at) => attempt(at)));
  const BUILDING = '127.0.0.1';

  test('stops after 8, for an unknown name too, until 15 minutes have passed', async () => {
    for (const name of [account.admin.userName, 'nobody@example.org']) {
      expect((await times(10, () => from(BUILDING, name))).sort()).toEqual([...Array(8).fill(401), 429, 429]);
    }
    const refused = await signIn();
    expect([refused.body.Message, refused.headers.get('retry-after')]).toEqual([
      'Too many attempts. Please try again in 15 minutes.',
      '900',
    ]);
    portal.clock.jump(15 * MINUTE);
    expect((await signIn()).status).toBe(200);
  });

  test('from many addresses does not lock the user out of their building', async () => {
    await times(40, (at) => from(`127.0.1.${at}`, account.admin.userName));
    expect(await from('127.0.2.1', account.admin.userName, TEST_PASSWORD)).toBe(429);
    expect(await from(BUILDING, account.admin.userName, TEST_PASSWORD)).toBe(200);
  });

  test('from inside the building locks out neither colleagues nor the browser that the victim uses', async () => {
    const colleague = await portal.addUser(account.id);
    const knownBrowser = cookiesOf(await signIn());
    await times(9, () => from(BUILDING, account.admin.userName));
    await times(60, (at) => from(BUILDING, `guess-${at}@example.org`));

    expect([await from(BUILDING, colleague.userName), await from(BUILDING, 'nobody@example.org')]).toEqual([
      429, 429,
    ]);
    expect(await from(BUILDING, colleague.userName, TEST_PASSWORD)).toBe(200);
    expect(await from(BUILDING, account.admin.userName, TEST_PASSWORD, knownBrowser)).toBe(200);
  });
});

test("a browser's error report takes patterns, and no parameters", async () => {
  const report = (fields) =>
    account.admin.post('/api/v2/clienterrors', { Route: '/profiles/:id/edit', Status: 500, ...fields });
  expect([(await report({})).status, (await report({ Route: '/profiles?search=Ann' })).status]).toEqual([
    204, 400,
  ]);
});
