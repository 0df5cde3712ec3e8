import { addRelatives, broadcast, groupId, portalForTests, type TestAccount } from '../../../testing';

const portal = portalForTests();
const GROUPS = '/api/v2/groups';
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const get = async (path: string) => (await account.admin.get(path)).body;
const add = async (Name: string, fields = {}) => (await account.admin.post(GROUPS, { Name, ...fields })).body;
const membersOf = (group) => get(`${GROUPS}/${group.Id}/members`);
const people = (...given) => addRelatives(account.admin, ...given);
const inAccount = (work) => portal.context.database.asAccount(account.id, work);

test('a group counts each person of its sub-groups once', async () => {
  const [ann, ben] = await people({}, {});
  const house = await add('House', { CustomerProfileIds: [ann] });
  const wing = await add('Wing', { ParentGroupID: house.Id });
  await add('Floor', { ParentGroupID: wing.Id, CustomerProfileIds: [ann, ben] });
  expect(await get(`${GROUPS}/${house.Id}`)).toMatchObject({ ProfileCount: 1, SubGroupProfileCount: 1 });
  expect(await membersOf(house)).toMatchObject({ CustomerProfileIds: [ann], GroupIds: [wing.Id] });
});

test('names must be given, short, unreserved and unlike the others', async () => {
  await add('Café Club');
  const refusals = [];
  for (const name of [' ', 'x'.repeat(51), 'staff', 'cafe club'])
    refusals.push((await add(name)).ModelState.Name[0]);
  expect(refusals).toEqual([
    'Name is required',
    'Group name must not exceed 50 characters',
    'staff is the name of a built-in group. Choose another.',
    'There is a group named Café Club already.',
  ]);
});

test('a cycle is refused from either side, and the rest of that save with it', async () => {
  const top = await add('Top');
  const middle = await add('Middle', { ParentGroupID: top.Id });
  const bottom = await add('Bottom', { ParentGroupID: middle.Id });
  const answers = [
    await account.admin.put(`${GROUPS}/${top.Id}`, { Name: 'Renamed', ParentGroupID: bottom.Id }),
    await account.admin.post(`${GROUPS}/${bottom.Id}/members`, {
      CustomerProfileIds: await people({}),
      GroupIds: [top.Id],
    }),
    await account.admin.put(`${GROUPS}/${top.Id}/members`, { GroupIds: [top.Id] }),
  ];
  for (const { body } of answers) expect(body.Message).toMatch(/cannot be a sub-group of itself/);
  expect(await get(`${GROUPS}/${top.Id}`)).toMatchObject({
    Name: 'Top',
    ParentGroupID: null,
    SubGroupProfileCount: 0,
  });
});

test('POST adds, PUT replaces what it names, DELETE removes one, and each is audited', async () => {
  const [ann, ben, cal] = await people({}, {}, {});
  const child = await add('Child');
  const group = await add('Choir', { CustomerProfileIds: [ann], GroupIds: [child.Id] });
  const path = `${GROUPS}/${group.Id}/members`;
  expect(
    (await account.admin.post(path, { CustomerProfileIds: [ben, ben] })).body.CustomerProfileIds,
  ).toEqual([ann, ben].sort());
  expect((await account.admin.put(path, { CustomerProfileIds: [cal] })).body).toMatchObject({
    CustomerProfileIds: [cal],
    GroupIds: [child.Id],
  });
  await account.admin.send('DELETE', `${path}/${cal}`);
  await account.admin.send('DELETE', `${path}/${child.Id}`);
  expect(await membersOf(group)).toMatchObject({ CustomerProfileIds: [], GroupIds: [] });
  expect((await account.admin.send('DELETE', `${path}/${cal}`)).status).toBe(404);
  expect(
    (await portal.audit(account.id)).filter(({ action }) => action === 'group.membersChanged'),
  ).toHaveLength(4);
});

test('a change of membership from one side makes an open copy of the other stale', async () => {
  const [ann, ben] = await people({}, {});
  const group = await add('Choir');
  const openProfile = await get(`/api/v2/Profiles/${ben}`);
  await account.admin.post(`/api/v2/Profiles/${ann}/groups`, [group.Id]);
  const stale = await account.admin.put(`${GROUPS}/${group.Id}`, { ...group, CustomerProfileIds: [ben] });
  expect(stale).toMatchObject({ status: 409, body: { Current: { ProfileCount: 1 } } });

  const saved = await account.admin.put(`${GROUPS}/${group.Id}`, {
    ...stale.body.Current,
    CustomerProfileIds: [ann, ben],
  });
  expect(saved.body.ProfileCount).toBe(2);
  expect((await account.admin.put(`/api/v2/Profiles/${ben}`, openProfile)).status).toBe(409);
});

test("a read-only group changes by no route, a profile's own included", async () => {
  const [ann, ben] = await people({}, {});
  const group = await add('Level 2', { CustomerProfileIds: [ann] });
  await inAccount((tx) =>
    tx.updateTable('profile_group').set({ is_readonly: true }).where('id', '=', group.Id).execute(),
  );
  const path = `${GROUPS}/${group.Id}`;
  const answers = [
    await account.admin.put(path, { Name: 'Mine' }),
    await account.admin.send('DELETE', path),
    await account.admin.send('DELETE', `${GROUPS}/${await groupId(account.admin, 'Master')}`),
    await account.admin.post(`${path}/members`, { CustomerProfileIds: [ben] }),
    await account.admin.send('DELETE', `${path}/members/${ann}`),
    await account.admin.post(GROUPS, { Name: 'Under', ParentGroupID: group.Id }),
    await account.admin.post(`/api/v2/Profiles/${ben}/groups`, [group.Id]),
  ];
  for (const { body } of answers) expect(body.Message).toMatch(/is read-only, since/);
  expect((await account.admin.put(`/api/v2/Profiles/${ann}/groups`, [])).body.Groups).toEqual([group.Id]);
});

test('deleting names the unsent events that reach the group, through a parent too', async () => {
  const house = await add('House');
  const wing = await add('Wing', { ParentGroupID: house.Id });
  const floor = await add('Floor', { ParentGroupID: wing.Id });
  const later = { SendNow: false, StartDate: '2099-01-01', SendTime: '10:00', SMSContent: { Content: 'Hi' } };
  await broadcast(account.admin, { ...later, Name: 'Flu clinic', GroupIds: [house.Id] });

  expect(await account.admin.send('DELETE', `${GROUPS}/${wing.Id}`)).toMatchObject({
    status: 409,
    body: { Events: ['Flu clinic'], Message: expect.stringContaining('"Flu clinic" is still to be sent') },
  });
  expect((await account.admin.send('DELETE', `${GROUPS}/${wing.Id}?evenIfScheduled=true`)).status).toBe(204);
  expect((await get(`${GROUPS}/${floor.Id}`)).ParentGroupID).toBe(house.Id);
  expect((await account.admin.send('DELETE', `${GROUPS}/${(await add('Unused')).Id}`)).status).toBe(204);
});

test('categories take the place of sub-groups where the feature is on', async () => {
  expect((await account.admin.get('/api/v2/caremerge/categories')).status).toBe(403);
  expect(await get('/api/v2/categories')).toEqual([]);

  account = await portal.addAccount({ features: ['caremerge-integration'] });
  await inAccount((tx) => tx.insertInto('group_category').values({ id: 7, name: 'Dining' }).execute());
  const { Id: GroupId } = await add('Tasters');
  const categorize = (CaremergeCategoryId) =>
    account.admin.post('/api/v2/group/category', { GroupId, CaremergeCategoryId });
  expect((await categorize(8)).status).toBe(404);
  await categorize(7);
  expect(await get('/api/v2/caremerge/categories?includeGroupIds=true')).toEqual([
    { CaremergeCategoryId: 7, CategoryName: 'Dining', GroupIds: [GroupId] },
  ]);
  expect((await categorize(0)).body.CaremergeCategoryId).toBeNull();
  expect((await add('Under', { ParentGroupID: GroupId })).Message).toMatch(/has no sub-groups/);
});

test("a sender who may only read reaches the chosen resident's family, and no other", async () => {
  const [daughter] = await people(
    { Email: 'daughter@example.org', MobilePhone: '6175550141' },
    { MobilePhone: '6175550142' },
  );
  const ProfileIds = await people({
    UserType: 'Member',
    MobilePhone: '6175550143',
    RelatedProfiles: [{ ProfileId: daughter }],
  });
  const sender = await portal.addUser(account.id, {
    permissions: ['Calendar Announcement:Create', 'Groups:Read', 'Profiles:Read'],
  });
  const chosen = { GroupIds: [], ProfileIds, IncludeFamilies: true };
  expect((await sender.post('/api/v2/recipients/count', chosen)).body).toEqual({ Count: 2 });

  const sent = await broadcast(sender, { ...chosen, SMSContent: { Content: 'Hi' } });
  expect(sent.event.IncludeFamilies).toBe(true);
  await sent.finished(account.admin);
  const rows = await inAccount((tx) => tx.selectFrom('delivery').select('profile_id').execute());
  expect(rows.map((row) => row.profile_id).sort()).toEqual([daughter, ...ProfileIds].sort());
});
