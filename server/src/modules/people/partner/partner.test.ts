import { addRelatives, portalForTests } from '../../../testing';
import { createTestClient } from '../../../testing/test-client';
import { createOrganization } from '../../identity';

const portal = portalForTests();
const features = ['caremerge-profile-sync', 'caremerge-integration'];
const across = (work) => portal.context.database.acrossAccounts(work);
const setAccount = (id, values) =>
  across((tx) => tx.updateTable('account').set(values).where('id', '=', id).execute());
const everyone = async (user) => (await user.get('/api/v2/Profiles?filterStatus=All')).body.Profiles;

describe("the partner's sync", () => {
  const ann = { CaremergeUserId: 1, FirstName: 'Ann', LastName: 'Lee', UserType: 'Senior', RoomNumber: '4' };
  const bo = {
    CaremergeUserId: 2,
    FirstName: 'Bo',
    LastName: 'Lee',
    UserType: 'Family',
    MobilePhone: '617-555-0150',
    SMSOptIn: true,
  };
  let account, sync;
  beforeEach(async () => {
    account = await portal.addAccount({ features });
    await setAccount(account.id, { partner_facility_id: account.id });
    const { Key } = (
      await account.admin.post('/api/v2/apikeys', { Name: 'Partner', Scopes: ['roster:write'] })
    ).body;
    sync = (body) => createTestClient(() => portal.url, Key).post('/api/v2/caremerge/sync', body);
  });

  test('brings profiles, relatives, categories and read-only groups, and changes nothing the second time', async () => {
    const roster = {
      Profiles: [ann, { ...bo, Relatives: [{ CaremergeUserId: 1, Relationship: 'Son' }] }],
      Categories: [{ CaremergeCategoryId: 7, CategoryName: 'Arts' }],
      Groups: [{ CaremergeGroupId: 'g', Name: 'Choir', CaremergeCategoryId: 7, Members: [1] }],
    };
    expect((await sync(roster)).body).toMatchObject({ Created: 2, Groups: 1 });
    const before = await everyone(account.admin);
    expect(before).toMatchObject([
      { CaremergeUserId: '1', RelatedProfiles: [{ FirstName: 'Bo', Relationship: 'Son' }] },
      {},
    ]);
    expect((await account.admin.get(`/api/v2/groups/${before[0].Groups[0]}`)).body).toMatchObject({
      Name: 'Choir',
      IsReadonly: true,
      CaremergeCategoryId: 7,
    });

    expect((await sync(roster)).body).toMatchObject({ Created: 0, Updated: 0, Unchanged: 2 });
    expect(await everyone(account.admin)).toEqual(before);
  });

  test('adopts someone already on the roster, keeps what it leaves out, and reverses no opt-out or archiving', async () => {
    const [id] = await addRelatives(account.admin, { ...bo, City: 'Salem' });
    const [stored] = await everyone(account.admin);
    await account.admin.put(`/api/v2/Profiles/${id}`, { ...stored, SMSOptIn: false });
    await sync({ Profiles: [{ ...bo, ArchiveReason: 'Deceased' }] });
    await sync({ Profiles: [{ CaremergeUserId: 2, State: 'MA', SMSOptIn: true }] });
    expect(await everyone(account.admin)).toMatchObject([
      { CustomerProfileID: id, City: 'Salem', State: 'MA', SMSOptIn: false, ArchiveReason: 'Deceased' },
    ]);
  });

  test("archives a resident's relatives with them, once, but not one who has another resident", async () => {
    const relative = (CaremergeUserId, FirstName, ...residents) => ({
      ...{ CaremergeUserId, FirstName, LastName: 'Lee', UserType: 'Family' },
      Relatives: residents.map((CaremergeUserId) => ({ CaremergeUserId, Relationship: 'Child' })),
    });
    const others = [5, 6].map((id) => ({ ...ann, CaremergeUserId: id, FirstName: `Resident ${id}` }));
    await sync({
      Profiles: [ann, ...others, relative(2, 'Bo', 1), relative(3, 'Cy', 1, 5), relative(4, 'Di', 1, 6)],
    });
    const gone = {
      Profiles: [1, 5].map((CaremergeUserId) => ({ CaremergeUserId, ArchiveReason: 'MovedOut' })),
    };
    const family = async () =>
      (await everyone(account.admin)).filter(({ UserType }) => UserType === 'Family');
    const reasons = async () => (await family()).map(({ ArchiveReason }) => ArchiveReason);
    await sync(gone);
    expect(await reasons()).toEqual(['WithResident', 'WithResident', null]);

    await account.admin.post(`/api/v2/Profiles/${(await family())[0].CustomerProfileID}/restore`);
    await sync(gone);
    expect(await reasons()).toEqual([null, 'WithResident', null]);
  });

  test("archives a new relative who comes in a later call than their resident's death", async () => {
    await sync({ Profiles: [{ ...ann, ArchiveReason: 'Deceased' }] });
    const unrelated = { ...bo, CaremergeUserId: 3, FirstName: 'Cy', Relatives: [] };
    await sync({ Profiles: [{ ...bo, Relatives: [{ CaremergeUserId: 1 }] }, unrelated] });
    const reasons = (await everyone(account.admin)).map(({ ArchiveReason }) => ArchiveReason);
    expect(reasons).toEqual(['Deceased', 'WithResident', null]);
  });

  test('does not turn the death of someone whom it adopts into a move', async () => {
    const [id] = await addRelatives(account.admin, bo);
    await account.admin.post(`/api/v2/Profiles/${id}/archive`, { Reason: 'Deceased', RelativeIds: [] });
    await sync({ Profiles: [{ ...bo, ArchiveReason: 'MovedOut' }] });
    expect(await everyone(account.admin)).toMatchObject([
      { CaremergeUserId: '2', ArchiveReason: 'Deceased' },
    ]);
  });

  test('keeps the name of a relationship that is sent without one', async () => {
    const son = { ...bo, Relatives: [{ CaremergeUserId: 1, Relationship: 'Son' }] };
    const mother = { ...ann, Relatives: [{ CaremergeUserId: 2 }] };
    for (const Profiles of [[son, mother], [mother]]) {
      await sync({ Profiles });
      expect((await everyone(account.admin))[0].RelatedProfiles).toMatchObject([{ Relationship: 'Son' }]);
    }
  });

  test('adopts no namesake who has another birthday and another External ID', async () => {
    const father = { ...bo, Email: 'lees@example.org', ExternalId: 'F1', LifeDate1: '1950-03-04' };
    await addRelatives(account.admin, father);
    const son = { ...father, MobilePhone: '6175550151', ExternalId: 'F2', LifeDate1: '1980-05-06' };
    expect((await sync({ Profiles: [son] })).body).toMatchObject({ Created: 1, Updated: 0 });
  });

  test('takes Mobile and Room for MobilePhone and RoomNumber', async () => {
    await sync({ Profiles: [ann] });
    await sync({ Profiles: [{ CaremergeUserId: 1, Mobile: '617-555-0151', Room: '5' }] });
    expect(await everyone(account.admin)).toMatchObject([{ MobilePhone: '6175550151', RoomNumber: '5' }]);
  });

  test('adopts no patient who is off the roster', async () => {
    const Profile = {
      CustomerProfileID: 'pat',
      FirstName: 'Ann',
      LastName: 'Lee',
      MobilePhone: bo.MobilePhone,
    };
    const patient = { Profile, DischargeDate: '2098-01-01', CommunicationType: 'SMS' };
    await account.admin.post('/api/v2/DischargedPatient', [patient]);
    expect((await sync({ Profiles: [{ ...ann, MobilePhone: bo.MobilePhone }] })).body).toMatchObject({
      Created: 1,
    });
    expect((await account.admin.get('/api/v2/Profiles/pat')).body).toMatchObject({ CaremergeUserId: null });
  });

  test.each([
    [{ Profiles: [ann, { ...bo, MobilePhone: '12' }] }, 'Profile 2: Invalid Phone Number'],
    [{ Profiles: [ann, ann] }, 'named twice'],
    [
      { Profiles: [ann], Groups: [{ CaremergeGroupId: 1, Name: 'Choir', Members: [9] }] },
      'CaremergeUserId 9',
    ],
    [{ Profiles: [ann], Groups: [{ CaremergeGroupId: 1, Name: 'family' }] }, 'built-in'],
  ])('refuses %j whole', async (roster, cause) => {
    expect(await sync(roster)).toMatchObject({
      status: 400,
      body: { Message: expect.stringContaining(cause) },
    });
    expect(await everyone(account.admin)).toEqual([]);
  });

  test('needs a key and a facility', async () => {
    expect((await account.admin.post('/api/v2/caremerge/sync', { Profiles: [ann] })).status).toBe(403);
    await setAccount(account.id, { partner_facility_id: 0 });
    expect((await sync({ Profiles: [ann] })).body.Message).toContain('Profile sync is off');
  });
});

test("a sister account's family and staff can be copied once, by someone who may read them there", async () => {
  const [here, there] = [await portal.addAccount({ features }), await portal.addAccount({ name: 'There' })];
  const [relative, resident] = await addRelatives(
    there.admin,
    { FirstName: 'Zoë', ExternalId: 'F1' },
    { UserType: 'Member' },
  );
  await there.admin.post(`/api/v2/Profiles/${relative}/relationships`, [{ ProfileId: resident }]);
  const organization_id = await across((tx) => createOrganization(tx, 'Sisters'));
  for (const { id } of [here, there]) await setAccount(id, { organization_id });
  const tenant = `/api/v2/caremerge/tenant/account/${there.id}`;
  const list = () => here.admin.get(`${tenant}/profiles?excludeSharedProfiles=true`);
  const copy = (id) => here.admin.post(`${tenant}/copy-profile/${id}`);
  expect([(await list()).status, (await copy(relative)).status]).toEqual([404, 404]);

  await across(async (tx) => {
    const { id } = await tx
      .selectFrom('staff_user')
      .select('id')
      .where('user_name', '=', here.admin.userName)
      .executeTakeFirst();
    await tx
      .insertInto('membership')
      .values({ user_id: id, account_id: there.id, permissions: ['Profiles:Read'] })
      .execute();
  });
  expect((await here.admin.get('/api/v2/caremerge/tenant/accounts')).body).toEqual([
    { Id: there.id, Name: 'There' },
  ]);
  expect([(await list()).status, (await copy(relative)).status]).toEqual([403, 403]);
  await setAccount(here.id, { partner_facility_id: here.id });
  expect((await list()).body.Profiles).toMatchObject([{ FirstName: 'Zoë', RelatedProfiles: [] }]);
  expect((await copy(resident)).status).toBe(404);
  expect((await copy(relative)).body).toMatchObject({
    FirstName: 'Zoë',
    ExternalId: '',
    RelatedProfiles: [],
  });
  expect((await copy(relative)).status).toBe(409);
  expect((await list()).body.Profiles).toEqual([]);
  expect((await portal.audit(there.id)).at(-1).action).toBe('profile.copied');
});
