import { eventually, TEST_PASSWORD } from '../../../testing';
import {
  CREDENTIALS,
  enter,
  invite,
  setRights,
  statusesOf,
  twoAccountsForTests,
  USERS,
} from '../../../testing/staff-calls';

const { portal, here, elsewhere, newAddress, rowOf, pathOf, logIn, lastAudit } = twoAccountsForTests();
const claimsOf = ({ body }) =>
  JSON.parse(Buffer.from(body.Access_Token.split('.')[1], 'base64url').toString());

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

  test.each([0, 1])('of two invitations, link %i opens its own account and accepts no other', async (nth) => {
    const userName = newAddress();
    const accounts = [here, elsewhere];
    const mails = [];
    for (const { admin } of accounts) {
      await invite(admin, userName);
      mails.push(await mailTo(userName, mails.length));
    }
    const { Token } = (await activate(mails[nth])).body;
    expect(claimsOf({ body: { Access_Token: Token } }).AccountId).toBe(accounts[nth].id);
    expect((await rowOf({ userName }, accounts[1 - nth].admin)).Status).toBe('Invited');
  });

  test('a link whose own account has withdrawn it opens the account that still invites', async () => {
    const userName = newAddress();
    const { Id } = (await invite(elsewhere.admin, userName)).body;
    const mail = await mailTo(userName);
    await invite(here.admin, userName);
    await elsewhere.admin.post(`${USERS}/${Id}/disable`);
    const { Token } = (await activate(mail)).body;
    expect(claimsOf({ body: { Access_Token: Token } }).AccountId).toBe(here.id);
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
