import { eventually, portalForTests, TEST_PASSWORD, type TestAccount, type TestUser } from '../../../testing';

const portal = portalForTests();
const USERS = '/api/v2/users';
let here: TestAccount, elsewhere: TestAccount;
let count = 0;

beforeEach(async () => {
  [here, elsewhere] = [
    await portal.addAccount({ name: 'Here' }),
    await portal.addAccount({ name: 'Elsewhere' }),
  ];
});

const newAddress = () => `new${count++}@example.org`;
const invite = (by: TestUser, Email: string, more = {}) =>
  by.post(USERS, { FirstName: 'Zoë', LastName: 'Núñez', Email, ...more });
const rowOf = async ({ userName }, reader = here.admin) =>
  (await reader.get(`${USERS}?search=${userName}`)).body.Users[0];
const pathOf = async (user, reader = here.admin) => `${USERS}/${(await rowOf(user, reader)).Id}`;
const setRights = (by, path, Roles = [], Permissions = [], more = {}) =>
  by.put(`${path}/permissions`, { Roles, Permissions, ...more });
const enter = (user, AccountId) => user.post('/api/v2/user/accountSelection', { AccountId });
const logIn = (userName) => portal.visitor.post('/api/auth/token', { userName, password: TEST_PASSWORD });
const claimsOf = ({ body }) =>
  JSON.parse(Buffer.from(body.Access_Token.split('.')[1], 'base64url').toString());
const lastAudit = async (account = here) => (await portal.audit(account.id)).at(-1);
const CREDENTIALS = ['passwordreset', 'requirepasswordchange', 'mfareset'];
const statusesOf = (by, path, actions) =>
  Promise.all(actions.map(async (action) => (await by.post(`${path}/${action}`)).status));

const mailTo = (address: string, nth = 0) =>
  eventually(async () => {
    const mail = portal.sandbox.mails.filter(({ to }) => to.includes(address))[nth];
    if (!mail) throw new Error(`No mail to ${address}`);
    return mail;
  });
const activate = ({ html }) =>
  portal.visitor.put('/api/v2/activate', {
    Key: /key=(\w+)/.exec(html)[1],
    Password: TEST_PASSWORD,
    Confirm: TEST_PASSWORD,
  });

describe('inviting', () => {
  test('the mail activates a user with the rights and start path given', async () => {
    const userName = newAddress();
    const invited = await invite(here.admin, userName, {
      Permissions: ['Inbox:Read'],
      StartPath: '/smsinbox',
    });
    expect(invited.body).toMatchObject({ Status: 'Invited', Email: userName });
    expect(await lastAudit()).toMatchObject({
      action: 'user.invited',
      subject: userName,
      details: { name: 'Zoë Núñez' },
    });

    expect((await activate(await mailTo(userName))).status).toBe(200);
    expect(claimsOf(await logIn(userName))).toMatchObject({
      StartPath: '/smsinbox',
      permissions: ['Inbox:Read'],
    });
    expect((await here.admin.get(`${USERS}?search=nunez+zoe&status=active`)).body.Users).toMatchObject([
      { Email: userName },
    ]);
    expect((await here.admin.post(`${USERS}/${invited.body.Id}/invitation`)).status).toBe(409);
    expect((await invite(here.admin, userName.toUpperCase())).status).toBe(409);
  });

  test('it can be sent again, five times an hour, and disabling spoils its link', async () => {
    const userName = newAddress();
    const path = `${USERS}/${(await invite(here.admin, userName)).body.Id}`;
    expect((await statusesOf(here.admin, path, Array(5).fill('invitation'))).sort()).toEqual([
      204, 204, 204, 204, 429,
    ]);
    const mail = await mailTo(userName, 4);
    await here.admin.post(`${path}/disable`);
    await here.admin.post(`${path}/enable`);
    expect((await activate(mail)).status).toBe(400);
  });

  test.each([
    [{ Email: 'a@example.org, b@example.org' }, /one address/],
    [{ FirstName: 'Two\nlines' }, /one line/],
    [{ Roles: ['Super'] }, /"Super" is not a role/],
    [{ Permissions: ['Profiles:Fly'] }, /not a permission/],
    ...['https://example.org', '//example.org', '/\\example.org', '/.//example.org'].map((StartPath) => [
      { StartPath },
      /path in the portal/,
    ]),
  ])('%j is refused', async (more, message) => {
    expect(await invite(here.admin, newAddress(), more)).toMatchObject({
      status: 400,
      body: { Message: expect.stringMatching(message) },
    });
  });

  test('an address that has a user elsewhere, even a Super, looks and behaves like a new one', async () => {
    const existing = await portal.addUser(elsewhere.id, { isSuper: true });
    const known = (await invite(here.admin, existing.userName)).body;
    const unknown = (await invite(here.admin, newAddress())).body;
    expect(known).toEqual({ ...unknown, Id: unknown.Id - 1, Email: existing.userName });
    expect((await here.admin.get(`${USERS}?search=Test`)).body.Users).toHaveLength(1);

    for (const row of [known, unknown]) {
      expect(await statusesOf(here.admin, `${USERS}/${row.Id}`, CREDENTIALS)).toEqual([403, 403, 403]);
      expect(
        (await here.admin.put(`${USERS}/${row.Id}`, { ...row, FirstName: 'Other' })).body.FirstName,
      ).toBe('Other');
      expect((await setRights(here.admin, `${USERS}/${row.Id}`, [], [], { IsSuper: false })).status).toBe(
        200,
      );
    }
    expect(claimsOf(await logIn(existing.userName))).toMatchObject({
      FirstName: 'Test',
      role: ['Super'],
      AccountId: elsewhere.id,
    });
    const { html } = await mailTo(existing.userName);
    expect(html).toContain(`/account/${here.id}`);
    expect(html).not.toContain('key=');
  });
});

describe('credentials', () => {
  test('an Admin mails a reset, requires a change and MFA, and resets MFA', async () => {
    const user = await portal.addUser(here.id);
    const path = await pathOf(user);
    await here.admin.post(`${path}/passwordreset`);
    expect((await mailTo(user.userName)).html).toContain('/changePassword?');

    await here.admin.post(`${path}/requirepasswordchange`);
    expect((await user.get('/api/v2/user')).status).toBe(401);
    await here.admin.put(path, { ...(await rowOf(user)), RequiresMfa: true });
    expect((await lastAudit()).details).toEqual({
      name: 'Test User',
      RequiresMfa: { from: false, to: true },
    });
    await portal.context.database.acrossAccounts((tx) =>
      tx
        .updateTable('staff_user')
        .set({ totp_secret: 'set' })
        .where('user_name', '=', user.userName)
        .execute(),
    );
    expect(claimsOf(await logIn(user.userName)).RequiredAction).toEqual(['Mfa', 'ChangePassword']);
    await here.admin.post(`${path}/mfareset`);
    expect(claimsOf(await logIn(user.userName)).RequiredAction).toEqual(['ChangePassword', 'MfaSetup']);
  });

  test('those of a user in two accounts are for Super alone, and disabling holds in one account only', async () => {
    const user = await portal.addUser(elsewhere.id);
    await invite(here.admin, user.userName);
    await enter(user, here.id);
    const [row, path] = [await rowOf(user), await pathOf(user)];
    expect(row).toMatchObject({ Status: 'Active', FirstName: 'Test' });
    expect(await statusesOf(here.admin, path, CREDENTIALS)).toEqual([403, 403, 403]);
    expect((await here.admin.put(path, { ...row, FirstName: 'Other' })).status).toBe(403);
    expect(await statusesOf(await portal.addUser(here.id, { isSuper: true }), path, CREDENTIALS)).toEqual([
      204, 204, 204,
    ]);

    await here.admin.post(`${path}/disable`);
    await here.admin.delete(path);
    expect(claimsOf(await logIn(user.userName)).AccountId).toBe(elsewhere.id);
  });
});

describe('rights', () => {
  test("a change, and disabling, hold from the user's next request", async () => {
    const user = await portal.addUser(here.id, { permissions: ['Inbox:Read'] });
    const path = await pathOf(user);
    expect((await user.get('/api/v2/Profiles')).status).toBe(403);
    await setRights(here.admin, path, [], ['Profiles:Read'], { Version: 1 });
    expect((await lastAudit()).details).toEqual({
      name: 'Test User',
      granted: ['Profiles:Read'],
      revoked: ['Inbox:Read'],
    });
    expect((await user.get('/api/v2/Profiles')).status).toBe(200);
    expect(await setRights(here.admin, path, [], [], { Version: 1 })).toMatchObject({
      status: 409,
      body: { Current: { Version: 2 } },
    });

    await here.admin.post(`${path}/disable`);
    expect((await user.get('/api/v2/Profiles')).status).toBe(401);
    expect((await logIn(user.userName)).status).toBe(401);
    await here.admin.post(`${path}/enable`);
    expect((await user.get('/api/v2/Profiles')).status).toBe(401);
    expect((await logIn(user.userName)).status).toBe(200);

    await here.admin.delete(path);
    expect((await logIn(user.userName)).status).toBe(401);
    expect(await rowOf(user)).toBeUndefined();
  });

  test('nobody grants more than they hold, to another or to themselves', async () => {
    const delegate = await portal.addUser(here.id, {
      permissions: ['Users:Read', 'Users:Create', 'Users:Update', 'Inbox:Read'],
    });
    const path = await pathOf(await portal.addUser(here.id));
    expect((await setRights(delegate, path, [], ['Inbox:Read'])).status).toBe(200);
    const refused = [
      await setRights(delegate, path, [], ['Inbox:Create']),
      await setRights(delegate, path, ['DischargedPatients']),
      await setRights(delegate, await pathOf(delegate), ['Admin']),
      await invite(delegate, newAddress(), { Roles: ['Admin'] }),
      await setRights(here.admin, path, [], ['Releases:Pin']),
      await setRights(here.admin, path, [], [], { IsSuper: true }),
    ];
    for (const answer of refused)
      expect(answer).toMatchObject({
        status: 403,
        body: { Message: expect.stringContaining('cannot grant') },
      });
    expect(await lastAudit()).toMatchObject({ action: 'user.changeRefused' });
    expect((await here.admin.get(path)).body).toMatchObject({
      Roles: [],
      Permissions: ['Inbox:Read'],
      IsSuper: false,
    });
  });

  test('nobody changes, disables, resets or removes someone who holds more', async () => {
    const delegate = await portal.addUser(here.id, {
      permissions: ['Users:Read', 'Users:Update', 'Users:Delete'],
    });
    for (const [by, whom] of [
      [delegate, here.admin],
      [here.admin, await portal.addUser(here.id, { permissions: ['Releases:Pin'] })],
      [here.admin, await portal.addUser(here.id, { isSuper: true })],
    ]) {
      const path = await pathOf(whom);
      const others = [
        await setRights(by, path),
        await by.put(path, await rowOf(whom)),
        await by.delete(path),
      ];
      expect([
        ...(await statusesOf(by, path, ['disable', 'enable', ...CREDENTIALS])),
        ...others.map(({ status }) => status),
      ]).toEqual(Array(8).fill(403));
    }
  });

  test('an account keeps an Admin who can sign in, whom an invitation is not', async () => {
    await invite(here.admin, newAddress(), { Roles: ['Admin'] });
    const path = await pathOf(here.admin);
    for (const answer of [
      await setRights(here.admin, path),
      await here.admin.post(`${path}/disable`),
      await here.admin.delete(path),
    ])
      expect(answer).toMatchObject({ status: 409, body: { Message: expect.stringContaining('last Admin') } });
  });

  test('of two Admins who step down at once, one stays', async () => {
    const admins = [here.admin, await portal.addUser(here.id, { roles: ['Admin'] })];
    const paths = await Promise.all(admins.map((admin) => pathOf(admin)));
    const answers = await Promise.all(admins.map((admin, index) => setRights(admin, paths[index])));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('the installation keeps a Super', async () => {
    await portal.context.database.acrossAccounts((tx) =>
      tx.updateTable('staff_user').set({ is_super: false }).execute(),
    );
    const only = await portal.addUser(here.id, { isSuper: true });
    const path = await pathOf(only);
    for (const answer of [
      await setRights(only, path, [], [], { IsSuper: false }),
      await only.post(`${path}/disable`),
      await only.delete(path),
    ])
      expect(answer).toMatchObject({ status: 409, body: { Message: expect.stringContaining('last Super') } });
    await setRights(only, await pathOf(here.admin), ['Admin'], [], { IsSuper: true });
    expect((await setRights(only, path, [], [], { IsSuper: false })).body.IsSuper).toBe(false);
  });
});

describe('several accounts', () => {
  async function alsoManage(rights) {
    await invite(elsewhere.admin, here.admin.userName, rights);
    await enter(here.admin, elsewhere.id);
  }

  test('a user is added only where the caller manages users, and with no more than they hold there', async () => {
    const user = await portal.addUser(here.id, { permissions: ['Inbox:Read'] });
    const accounts = `${await pathOf(user)}/accounts`;
    expect((await here.admin.get(accounts)).body).toEqual([]);
    expect((await here.admin.put(`${accounts}/${elsewhere.id}`)).status).toBe(404);

    await alsoManage({ Permissions: ['Users:Read', 'Users:Create'] });
    expect((await here.admin.put(`${accounts}/${elsewhere.id}`)).status).toBe(403);
    await setRights(elsewhere.admin, await pathOf(here.admin, elsewhere.admin), ['Admin']);
    expect((await here.admin.put(`${accounts}/${elsewhere.id}`)).status).toBe(204);
    expect(await lastAudit(elsewhere)).toMatchObject({
      action: 'user.invited',
      user_name: here.admin.userName,
    });
    expect((await here.admin.get(accounts)).body).toEqual([
      { Id: elsewhere.id, Name: 'Elsewhere', IsMember: true },
    ]);
    expect((await user.get('/api/v2/user/accounts')).body).toHaveLength(2);

    await here.admin.delete(`${accounts}/${elsewhere.id}`);
    expect((await enter(user, elsewhere.id)).status).toBe(404);
  });

  test("a session from an account's identity provider reaches no other account", async () => {
    await alsoManage({ Roles: ['Admin'] });
    const accounts = `${await pathOf(await portal.addUser(here.id))}/accounts`;
    expect((await here.admin.get(accounts)).body).toHaveLength(1);
    await portal.context.database.acrossAccounts((tx) =>
      tx
        .updateTable('session')
        .set({ way: 'saml' })
        .where(
          'user_id',
          'in',
          tx.selectFrom('staff_user').select('id').where('user_name', '=', here.admin.userName),
        )
        .execute(),
    );
    expect((await here.admin.get(accounts)).body).toEqual([]);
    expect((await here.admin.put(`${accounts}/${elsewhere.id}`)).status).toBe(404);
  });
});

test('an IconUsersOnly account manages no users, until Super undoes that', async () => {
  const boss = await portal.addUser(elsewhere.id, { isSuper: true });
  const flag = (IconUsersOnly) =>
    boss.put(`/api/v2/installation/accounts/${here.id}`, { Name: 'Here', IconUsersOnly });
  await flag(true);
  expect([(await here.admin.get(USERS)).status, (await invite(here.admin, newAddress())).status]).toEqual([
    403, 403,
  ]);
  await flag(false);
  expect((await here.admin.get(USERS)).status).toBe(200);
});
