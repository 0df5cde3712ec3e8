import {
  addRelatives,
  broadcast,
  groupId,
  portalForTests,
  type TestAccount,
  watchOutsideWorld,
} from '../../testing';

const portal = portalForTests();
const world = watchOutsideWorld(portal);
const PROFILES = '/api/v2/Profiles';
const PAT = { FirstName: 'Pat', LastName: 'Quill', MobilePhone: '6175550171' };
let account: TestAccount;
let ann: string;

const discharge = async (fields) =>
  expect(
    await account.admin.post('/api/v2/DischargedPatient', [
      { DischargeDate: '2098-01-01', CommunicationType: 'SMS', ...fields },
    ]),
  ).toMatchObject({ status: 200 });
const upload = (file: string) =>
  account.admin.post(`${PROFILES}/import`, Buffer.from(file), { 'content-type': 'application/octet-stream' });

beforeEach(async () => {
  account = await portal.addAccount();
  [ann] = await addRelatives(account.admin, { FirstName: 'Ann', MobilePhone: '6175550144' });
  await discharge({
    Profile: { ...PAT, CustomerProfileID: 'pat' },
    ContactProfile: {
      CustomerProfileID: 'kin',
      FirstName: 'Kin',
      LastName: 'Quill',
      MobilePhone: '6175550172',
    },
  });
});

test('a patient and their contact are in no list, count or export, and no emergency reaches them', async () => {
  const { admin } = account;
  const master = await groupId(admin, 'Master');
  expect((await admin.get(`${PROFILES}?filterStatus=All`)).body).toMatchObject({
    Profiles: [{ FirstName: 'Ann' }],
  });
  expect((await admin.get(`${PROFILES}/ids`)).body).toEqual([ann]);
  expect((await admin.get(`${PROFILES}?searchValue=Quill`)).body.Profiles).toEqual([]);
  expect((await admin.post(`${PROFILES}/ByIds`, ['pat', 'kin'])).body).toEqual([]);
  expect((await admin.post(`${PROFILES}/duplicates`, PAT)).body).toEqual([]);
  expect((await admin.get(`${PROFILES}/export?filterStatus=All`)).body).toEqual(
    expect.not.stringContaining('Quill'),
  );
  expect((await admin.get(`/api/v2/groups/${master}/members`)).body.CustomerProfileIds).toEqual([ann]);
  const counts = (await admin.get('/api/v2/groups')).body.map(({ Name, ProfileCount }) => [
    Name,
    ProfileCount,
  ]);
  expect(Object.fromEntries(counts)).toEqual({ Master: 1, Seniors: 0, Staff: 0, Family: 1 });
  const everyone = { GroupIds: [master], ProfileIds: ['pat'], IncludeFamilies: true };
  expect((await admin.post('/api/v2/recipients/count', everyone)).body).toEqual({ Count: 1 });

  const SMSContent = { Content: 'Leave the building' };
  const emergency = await broadcast(admin, { GroupIds: [master], IsEmergency: true, SMSContent });
  await emergency.finished();
  await world.text('6175550144', SMSContent.Content);
  await world.call('6175550144');
  expect(JSON.stringify(await emergency.results('sms'))).not.toContain('Quill');
});

test('naming one as a recipient, member or relative, or removing one, is 404', async () => {
  const { admin } = account;
  const choir = (await admin.post('/api/v2/groups', { Name: 'Choir' })).body.Id;
  const event = { Name: 'News', SendNow: true, ProfileIds: ['pat'], SMSContent: { Content: 'Hello' } };
  const relative = { FirstName: 'Bo', LastName: 'Lee', UserType: 'Family' };
  const answers = [
    await admin.post('/api/v2/event', [event]),
    await admin.post(`/api/v2/groups/${choir}/members`, { CustomerProfileIds: ['pat'] }),
    await admin.post(PROFILES, [
      { ...relative, RelatedProfiles: [{ ProfileId: 'pat', Relationship: 'Son' }] },
    ]),
    await admin.post(`${PROFILES}/pat/archive`, { Reason: 'MovedOut' }),
    await admin.post(`${PROFILES}/batchdelete`, ['kin']),
  ];
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 404, body: { Message: expect.stringMatching(/profile/i) } });
});

test('an import or a new profile neither matches nor replaces one', async () => {
  const before = (await account.admin.get(`${PROFILES}/pat`)).body;
  expect(await upload('First Name,Last Name,Type,Profile ID\nMo,Other,Senior,pat')).toMatchObject({
    status: 409,
  });
  const namesake = { ...PAT, UserType: 'Member', CustomerProfileID: 'pat' };
  expect((await account.admin.post(PROFILES, [namesake])).status).toBe(409);
  expect(
    (await upload('First Name,Last Name,Type,Mobile,Room\nPat,Quill,Senior,6175550171,4')).body,
  ).toMatchObject({
    Created: 1,
    Updated: 0,
  });
  expect((await account.admin.get(`${PROFILES}/pat`)).body).toEqual(before);
});

test('the profile itself, and consent to follow-up, are for those who may see patients', async () => {
  const userWith = (...more: string[]) =>
    portal.addUser(account.id, { permissions: ['Profiles:Read', 'Profiles:Update', ...more] });
  const users = [
    await userWith(),
    await userWith('Discharged Patients:Read'),
    await userWith('Discharged Patients:Update'),
  ];
  const changed = { ...PAT, UserType: 'Member', LastName: 'Quilt' };
  const statuses = [];
  for (const user of users)
    statuses.push([
      (await user.get(`${PROFILES}/pat`)).status,
      (await user.get(`${PROFILES}/pat/consent`)).status,
      (await user.put(`${PROFILES}/pat`, changed)).status,
    ]);
  expect(statuses).toEqual([
    [404, 404, 404],
    [200, 200, 404],
    [200, 200, 200],
  ]);
  expect((await account.admin.get(`${PROFILES}/ids`)).body).toEqual([ann]);
  const RelatedProfiles = [{ ProfileId: ann, Relationship: 'Daughter' }];
  expect((await account.admin.put(`${PROFILES}/pat`, { ...changed, RelatedProfiles })).status).toBe(400);

  await discharge({ ProfileId: ann });
  const subjects = async (user) =>
    (await user.get(`${PROFILES}/${ann}/consent`)).body.map(({ Subject }) => Subject);
  const [latest, ...optIns] = await subjects(users[1]);
  expect([latest, await subjects(users[0])]).toEqual(['FollowUpSMS', optIns]);
});
