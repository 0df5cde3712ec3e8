import { addSamplePeople } from '../../demo/sample-people';
import { portalForTests, type TestAccount, type TestClient } from '../../testing';
import { create, firstNames, groupsByName, list, PROFILES, read, upload } from '../../testing/profile-calls';
import { assertRecipientsExist, readOwners, resolveRecipients } from '.';

const portal = portalForTests();
const ines = { FirstName: 'Inés', LastName: 'Varga', UserType: 'Senior' };
const ben = { FirstName: 'Ben', LastName: "O'Dell", UserType: 'family' };

describe('a profile', () => {
  it('is created, replaced and deleted, each with an audit entry', async () => {
    const { id, admin } = await portal.addAccount();
    const [made] = await create(admin, {
      ...ines,
      Mobile: '+1 (617) 555-0142',
      Room: 'E101',
      Role: 'Only staff have one',
      SMSOptIn: true,
      LifeDate1: '03-04-1941',
      LifeDate2: '0001-01-01T00:00:00',
    });
    expect(made).toMatchObject({
      UserType: 'Member',
      Language: 'English',
      MobilePhone: '6175550142',
      RoomNumber: 'E101',
      Role: '',
      SmsEnabled: true,
      EmailOptIn: false,
      LifeDate1: '1941-03-04',
      LifeDate2: null,
      Version: 1,
    });
    const path = `${PROFILES}/${made.CustomerProfileID}`;
    const changed = await admin.put(path, { ...made, MobilePhone: '' });
    expect(changed.body).toMatchObject({ MobilePhone: '', SmsEnabled: false, Version: 2 });
    expect((await admin.delete(path)).status).toBe(204);
    expect((await admin.get(path)).status).toBe(404);

    const entries = (await portal.audit(id)).filter(({ action }) => action.startsWith('profile.'));
    expect(entries.map(({ action }) => action)).toEqual([
      'profile.created',
      'profile.updated',
      'profile.deleted',
    ]);
    expect(entries[1].details).toEqual({ name: 'Inés Varga', changed: ['MobilePhone'] });
  });

  it('answers a stale version with the current copy, and does not check a missing one', async () => {
    const { admin } = await portal.addAccount();
    const [made] = await create(admin, { ...ines, ExternalId: 'R1' });
    const path = `${PROFILES}/${made.CustomerProfileID}`;
    await admin.put(path, { ...made, City: 'Boston' });
    expect(await admin.put(path, { ...made, City: 'Salem' })).toMatchObject({
      status: 409,
      body: { Current: { City: 'Boston', Version: 2 } },
    });
    expect((await admin.put(path, { ...ines, City: 'Salem' })).body).toMatchObject({
      City: 'Salem',
      ExternalId: 'R1',
    });
  });

  it('shares a relationship with the relative, whose open form becomes stale', async () => {
    const { admin } = await portal.addAccount();
    await create(admin, { ...ines, CustomerProfileID: 'ines' });
    await create(admin, {
      ...ben,
      CustomerProfileID: 'ben',
      RelatedProfiles: [{ ProfileId: 'ines', Relationship: 'Son' }],
    });
    const related = [
      {
        ProfileId: 'ben',
        Relationship: 'Son',
        FirstName: 'Ben',
        LastName: "O'Dell",
        UserType: 'Family',
        IsArchived: false,
      },
    ];
    expect(await read(admin, 'ines')).toMatchObject({ RelatedProfiles: related, Version: 2 });
    expect((await admin.put(`${PROFILES}/ines`, ines)).body.RelatedProfiles).toEqual(related);
    await admin.put(`${PROFILES}/ines`, { ...ines, RelatedProfiles: [] });
    expect(await read(admin, 'ben')).toMatchObject({ RelatedProfiles: [], Version: 2 });
  });

  it('is refused whole, with the cause, when any part is wrong', async () => {
    const { admin } = await portal.addAccount();
    const first = { ...ines, CustomerProfileID: 'ines', ExternalId: 'R1' };
    for (const [wrong, status, cause] of [
      [{ MobilePhone: '555-0142' }, 400, 'Invalid Phone Number'],
      [{ LandLine: '(117) 555-0142' }, 400, 'Invalid Phone Number'],
      [{ FirstName: '  ' }, 400, 'First Name is required'],
      [{ UserType: 'Pet' }, 400, 'Senior, Family or Staff'],
      [{ Email: 'a@example.org, b@example.org' }, 400, 'Invalid Email Address'],
      [{ LifeDate1: '1941-02-29' }, 400, 'Birthday must be a real date'],
      [{ BlockBeginTime: '21:00' }, 400, 'do-not-call window needs its end'],
      [{ InactiveStartDate: '2027-02-01', InactiveEndDate: '2027-01-01' }, 400, 'must not be before'],
      [{ ExternalId: 'r1' }, 400, 'belongs to Inés Varga'],
      [{ Groups: [999_999] }, 404, 'Group 999999'],
      [{ RelatedProfiles: [{ ProfileId: 'nobody' }] }, 404, 'Profile nobody'],
      [{ CustomerProfileID: 'ines' }, 409, 'exists already'],
    ]) {
      const answer = await admin.post(PROFILES, [first, { ...ben, ...wrong }]);
      expect([answer.status, answer.body.Message]).toEqual([status, expect.stringContaining(cause)]);
    }
    expect(await firstNames(admin)).toEqual([]);
  });

  it('needs a permission for each call, and does not exist for another account', async () => {
    const { id, admin } = await portal.addAccount();
    await create(admin, { ...ines, CustomerProfileID: 'ines' });
    const statuses = async (user: TestClient) => [
      (await user.get(`${PROFILES}/ines`)).status,
      (await user.put(`${PROFILES}/ines`, ines)).status,
      (await user.delete(`${PROFILES}/ines`)).status,
      (await user.post(PROFILES, [{ ...ben, RelatedProfiles: [{ ProfileId: 'ines' }] }])).status,
      (await upload(user, 'Name,Type\nBen Lee,Staff', '?dryRun=true')).status,
      (await user.get(PROFILES)).status,
      (await user.get('/api/v2/groups')).status,
    ];
    const withOnly = (permission: string) => portal.addUser(id, { permissions: [permission] });
    expect(await statuses(await withOnly('Profiles:Read'))).toEqual([200, 403, 403, 403, 403, 200, 200]);
    expect(await statuses(await withOnly('Calendar Announcement:Create'))).toEqual([
      403, 403, 403, 403, 403, 403, 200,
    ]);
    expect(await statuses(await withOnly('Inbox:Read'))).toEqual(Array(7).fill(403));
    const stranger = (await portal.addAccount()).admin;
    expect(await statuses(stranger)).toEqual([404, 404, 404, 404, 200, 200, 200]);
    expect(await firstNames(stranger)).toEqual([]);
  });
});

describe('the list', () => {
  let account: TestAccount;
  beforeAll(async () => {
    account = await portal.addAccount();
    await upload(
      account.admin,
      `First Name,Last Name,Type,Room,Mobile,Land Line,Email,Groups
      Łukasz,Núñez,Family,,6175550143,,lukas_n@example.org,
      Ben,O'Dell,Staff,,6175550144,,,Choir
      Inés,Varga,Senior,10,,2125550101,,Choir
      Mabel,de la Cruz,Senior,9,,,,
      Ótto,100% Sure,Senior,101,,,,`,
    );
  });

  it.each([
    [{ searchValue: 'nunez' }, ['Łukasz']],
    [{ searchValue: ' LUKASZ ' }, ['Łukasz']],
    [{ searchValue: 'odell' }, ['Ben']],
    [{ searchValue: 'O’Dell, Ben' }, ['Ben']],
    [{ searchValue: 'mabel delacruz' }, ['Mabel']],
    [{ searchValue: '100%' }, ['Ótto']],
    [{ searchValue: '%' }, ['Ótto']],
    [{ searchValue: '_' }, ['Łukasz']],
    [{ searchValue: "'" }, []],
    [{ searchValue: '+1 617.555.0144' }, ['Ben']],
    [{ searchValue: '(617) 555' }, ['Łukasz', 'Ben']],
    [{ searchValue: '101' }, ['Ótto']],
    [{ searchValue: '555-0101', searchField: 'LandLine' }, ['Inés']],
    [{ searchValue: 'varga', searchField: 'firstname' }, []],
    [{ filterType: 'seniors', sortField: 'RoomNumber' }, ['Mabel', 'Inés', 'Ótto']],
    [{ sortField: 'FirstName', sortDirection: 'DESC' }, ['Ótto', 'Mabel', 'Łukasz', 'Inés', 'Ben']],
    [{ sortField: 'UserType', filterType: '', filterGroup: '' }, ['Łukasz', 'Ótto', 'Mabel', 'Inés', 'Ben']],
    [{ sortField: 'MobilePhone', perpage: 2 }, ['Łukasz', 'Ben']],
  ])('answers %j', async (query, names) => {
    expect(await firstNames(account.admin, query)).toEqual(names);
  });

  it('pages, filters by group and refuses an unknown order', async () => {
    const { admin } = account;
    const { Choir, Seniors } = await groupsByName(admin);
    expect(await firstNames(admin, { filterGroup: Choir.Id })).toEqual(['Ben', 'Inés']);
    expect(await list(admin, { filterGroup: Seniors.Id, page: 2, perpage: 2 })).toMatchObject({
      Profiles: [{ FirstName: 'Inés', Groups: [Choir.Id] }],
      Pagination: { Page: 2, PerPage: 2, TotalItems: 3, TotalPages: 2 },
    });
    expect((await list(admin, { sortField: 'age' })).Message).toContain('sortField must be one of');
  });

  it('gives delivery each recipient once, sub-groups included', async () => {
    const { id, admin } = account;
    const { Choir, Staff } = await groupsByName(admin);
    const parent = await portal.context.database.asAccount(id, async (tx) => {
      const values = { name: 'Activities', group_type: 1 };
      const group = await tx
        .insertInto('profile_group')
        .values(values)
        .returning('id')
        .executeTakeFirstOrThrow();
      await tx.updateTable('profile_group').set({ parent_id: group.id }).where('id', '=', Choir.Id).execute();

      const numbers = ['6175550143', '2125550101', ''];
      const [lukasz, ...others] = numbers
        .flatMap(await readOwners(tx, numbers))
        .map(({ contact }) => contact);
      expect([lukasz.email, ...others.map((one) => one.room)]).toEqual(['lukas_n@example.org', '10']);
      const recipients = { groupIds: [group.id, Staff.Id, 999_999], profileIds: [lukasz.profileId, 'gone'] };
      expect((await resolveRecipients(tx, recipients)).map((one) => one.firstName)).toEqual([
        'Łukasz',
        'Ben',
        'Inés',
      ]);
      expect(await resolveRecipients(tx, { groupIds: [], profileIds: [] })).toEqual([]);
      await expect(assertRecipientsExist(tx, recipients)).rejects.toThrow('Group 999999 was not found.');
      return group;
    });
    expect((await admin.get('/api/v2/groups?page=2&perpage=4')).body).toMatchObject([
      { Id: parent.id, ProfileCount: 0, SubGroupProfileCount: 2 },
      { Name: 'Choir', ParentGroupID: parent.id, ProfileCount: 2, GroupType: 1, IsReadonly: false },
    ]);
  });
});

it.each([
  ['maple-court', [40, 70, 20]],
  ['cedar-house', [12, 21, 6]],
])('gives %s a sample roster with fictional numbers', async (community, sizes) => {
  const { id, admin } = await portal.addAccount();
  await portal.context.database.asAccount(id, (tx) => addSamplePeople(tx, community));
  const { Seniors, Family, Staff } = await groupsByName(admin);
  expect([Seniors, Family, Staff].map((group) => group.ProfileCount)).toEqual(sizes);
  const { Profiles } = await list(admin, { perpage: 999 });
  const numbers = Profiles.flatMap((one) => [one.MobilePhone, one.LandLine]).filter(Boolean);
  expect(numbers.filter((number) => !/^\d{3}55501[1-9]\d$/.test(number))).toEqual([]);
  expect(numbers.length - new Set(numbers).size).toBe(1);
  expect(Profiles.filter((one) => one.UserType !== 'Staff' && one.RelatedProfiles.length === 0)).toEqual([]);
});
