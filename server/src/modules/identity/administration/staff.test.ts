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
