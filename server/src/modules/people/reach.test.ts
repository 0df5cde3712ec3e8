import { randomUUID } from 'node:crypto';
import {
  addRelatives,
  broadcast,
  groupId,
  portalForTests,
  postWebhook,
  type TestAccount,
} from '../../testing';
import { noteDestination, resolveRecipients } from '.';

const portal = portalForTests();
const PROFILES = '/api/v2/Profiles';
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const get = async (path: string) => (await account.admin.get(PROFILES + path)).body;
const names = async (query: string) =>
  (await get(`?${query}`)).Profiles.map(({ FirstName }) => FirstName).sort();
const add = (...people) => addRelatives(account.admin, ...people);
const resident = (FirstName: string, ...relatives: string[]) => ({
  FirstName,
  UserType: 'Member',
  RelatedProfiles: relatives.map((ProfileId) => ({ ProfileId })),
});
const change = async (id: string, fields: object) =>
  account.admin.put(`${PROFILES}/${id}`, { ...(await get(`/${id}`)), ...fields });
const textFrom = (number: string, Body: string) =>
  postWebhook(portal, '/hooks/twilio/sms', {
    MessageSid: `SM${randomUUID()}`,
    From: `+1${number}`,
    To: `+1${account.line}`,
    Body,
  });
const inAccount = (work) => portal.context.database.asAccount(account.id, work);
const defineFields = (...Fields) => account.admin.put('/api/v2/settings/customfields', { Fields });

describe('consent', () => {
  test('says who or what changed each opt-in, and only when it changed', async () => {
    const file = 'First Name,Last Name,Type,Mobile,Text Opt In\nAnn,Lee,Family,6175550140,yes';
    await account.admin.post(`${PROFILES}/import`, Buffer.from(file));
    const [id] = await get('/ids');
    await change(id, { City: 'Salem' });
    await change(id, { SMSOptIn: false });
    await textFrom('6175550140', 'STOP');
    await textFrom('6175550140', 'stop');

    expect(await get(`/${id}/consent`)).toMatchObject([
      { Subject: 'Stop', IsAllowed: false, Source: 'Text', ChangedBy: '(617) 555-0140' },
      { Subject: 'SMSOptIn', IsAllowed: false, Source: 'Staff', ChangedBy: account.admin.userName },
      { Subject: 'SMSOptIn', IsAllowed: true, Source: 'Import', ChangedBy: account.admin.userName },
    ]);
  });

  test('a STOP outlives its profile, holds in one account, and only its own START lifts it', async () => {
    const person = { MobilePhone: '6175550141' };
    const [first] = await add(person);
    await textFrom(person.MobilePhone, ' Opt-out! ');
    await account.admin.delete(`${PROFILES}/${first}`);
    const [id] = await add(person);
    expect(await get(`/${id}`)).toMatchObject({ SMSOptIn: true, SmsEnabled: false });

    const sent = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
    await sent.finished();
    expect(JSON.stringify(await sent.results('sms'))).toMatch(/Skipped.*STOP|STOP.*Skipped/);

    const other = await portal.addAccount();
    const [elsewhere] = await addRelatives(other.admin, person);
    expect((await other.admin.get(`${PROFILES}/${elsewhere}`)).body.SmsEnabled).toBe(true);

    await textFrom(person.MobilePhone, 'start');
    expect((await get(`/${id}`)).SmsEnabled).toBe(true);
  });
});

test('"can we reach them?" answers on the profile as it does in the filter', async () => {
  const [fine, stopped, failed] = await add(
    { FirstName: 'Fine', Email: 'fine@example.org' },
    { FirstName: 'Stopped', MobilePhone: '6175550142', MobilePhoneOptIn: false },
    { FirstName: 'Failed', Email: 'Gone@example.org' },
  );
  const phone = { LandLine: '6175550143' };
  await add(
    { ...resident('Loved', fine, failed), ...phone },
    { ...resident('Alone', stopped, failed), ...phone },
  );
  await textFrom('6175550142', 'QUIT');
  await inAccount((tx) =>
    noteDestination(
      tx,
      { channel: 'Email', destination: 'gone@example.org', privacy: 'None' },
      'No such mailbox',
    ),
  );

  expect(await names('filterReach=NoContact')).toEqual(['Failed', 'Stopped']);
  expect(await names('filterReach=OptedOut')).toEqual(['Stopped']);
  expect(await names('filterReach=Failed')).toEqual(['Failed']);
  expect(await names('filterReach=NoFamily')).toEqual(['Alone']);
  expect(await names('filterReach=Any')).toEqual(['Alone', 'Failed', 'Stopped']);
  expect((await get(`/${failed}`)).Reach).toMatchObject({
    Problems: ['NoContact', 'Failed'],
    Failures: [{ Channel: 'Email', Error: 'No such mailbox' }],
  });

  await inAccount((tx) =>
    noteDestination(tx, { channel: 'Email', destination: 'gone@example.org', privacy: 'None' }),
  );
  expect(await names('filterReach=Any')).toEqual(['Stopped']);
});

test('archiving takes along only the relatives with no other resident, and restoring brings them back', async () => {
  const [only, both] = await add({ FirstName: 'Only', MobilePhone: '6175550144' }, { FirstName: 'Both' });
  const [gone, staying] = await add(resident('Gone', only, both), resident('Staying', both));
  const archive = (RelativeIds) =>
    account.admin.post(`${PROFILES}/${gone}/archive`, { Reason: 'Deceased', RelativeIds });
  const reached = (...profileIds) =>
    inAccount(async (tx) =>
      (await resolveRecipients(tx, { groupIds: [], profileIds, includesFamilies: true })).map(
        (one) => one.firstName,
      ),
    );
  expect(await reached(gone)).toEqual(['Both', 'Gone', 'Only']);

  expect(await get(`/${gone}/archive`)).toMatchObject([{ ProfileId: only }]);
  expect((await archive([only, both])).status).toBe(400);
  expect((await archive([only])).body.ArchiveReason).toBe('Deceased');
  expect(await names('')).toEqual(['Both', 'Staying']);
  expect(await names('filterStatus=Archived')).toEqual(['Gone', 'Only']);
  expect(await reached(gone)).toEqual(['Gone']);
  expect(await reached(staying)).toEqual(['Both', 'Staying']);

  const sent = await broadcast(account.admin, { SMSContent: { Content: 'Hello' } });
  await sent.finished();
  expect(JSON.stringify(await sent.results('sms'))).toContain('Archived');
  expect(JSON.stringify(portal.sandbox.texts)).not.toContain('6175550144');

  await account.admin.post(`${PROFILES}/${gone}/restore`);
  expect(await names('filterStatus=Archived')).toEqual([]);
  expect((await portal.audit(account.id)).filter(({ action }) => action === 'profile.restored')).toHaveLength(
    2,
  );
});

test('a custom value follows its field through a renaming, and is searched without accents', async () => {
  const [{ Id }] = (await defineFields({ FieldName: 'Diet' })).body.Fields;
  const [id] = await add({ FirstName: 'Ann', CustomFields: { diet: 'Purée' } }, {});
  await defineFields({ Id, FieldName: 'Meals' }, { FieldName: 'Parish' });
  expect(await get(`/${id}/customfields`)).toEqual({ Meals: 'Purée', Parish: '' });
  expect(await names('searchField=CustomField&customFieldName=Meals&searchValue=PUREE')).toEqual(['Ann']);
  expect(await names('searchField=CustomField&customFieldName=Parish&searchValue=puree')).toEqual([]);

  const put = (values) => account.admin.put(`${PROFILES}/${id}/customfields`, values);
  expect((await put({ Diet: 'Soft' })).body.Message).toContain('no custom field called Diet');
  expect((await put({ Meals: 'x'.repeat(31) })).status).toBe(400);
  expect((await put({ Parish: 'St Ann' })).body).toEqual({ Meals: '', Parish: 'St Ann' });
});

test('POST adds to a part of a profile, and PUT replaces it', async () => {
  const [id, son, niece] = await add(resident('Ann'), {}, {});
  const send = async (method, part, body) =>
    (await account.admin[method](`${PROFILES}/${id}/${part}`, body)).body;
  await send('post', 'relationships', { ProfileId: son, Relationship: 'Son' });
  expect((await send('post', 'relationships', [{ ProfileId: niece }])).RelatedProfiles).toHaveLength(2);
  expect((await send('put', 'relationships', [{ ProfileId: niece }])).RelatedProfiles).toMatchObject([
    { ProfileId: niece },
  ]);

  await account.admin.post(`${PROFILES}/import`, Buffer.from('Name,Type,Groups\nBo Li,Staff,Choir;Chess'));
  const [choir, chess] = [await groupId(account.admin, 'Choir'), await groupId(account.admin, 'Chess')];
  await send('post', 'groups', [choir]);
  expect((await send('post', 'groups', [chess])).Groups).toHaveLength(2);
  expect((await send('put', 'groups', [chess])).Groups).toEqual([chess]);
});

test("inactivity holds from its first to its last day, by the account's date", async () => {
  const today = new Intl.DateTimeFormat('sv', { timeZone: 'America/New_York' }).format(portal.clock.now());
  await add(
    { FirstName: 'Always', IsInactive: true },
    { FirstName: 'Today', IsInactive: true, InactiveStartDate: today, InactiveEndDate: today },
    { FirstName: 'Back', IsInactive: true, InactiveEndDate: '2020-01-01' },
    { FirstName: 'Later', IsInactive: true, InactiveStartDate: '2099-01-01' },
  );
  expect(await names('filterStatus=Inactive&sortField=InactiveEndDate')).toEqual(['Always', 'Today']);
});

test('a bulk delete takes all or none', async () => {
  const ids = await add({}, {}, {});
  const remove = (some) => account.admin.post(`${PROFILES}/batchdelete`, some);
  expect((await remove([ids[0], 'nobody'])).status).toBe(404);
  await remove(ids.slice(1));
  expect((await account.admin.post(`${PROFILES}/ByIds`, ids)).body).toMatchObject([
    { CustomerProfileID: ids[0] },
  ]);
});

test.each([
  [{ FirstName: 'JOSE', LastName: 'nunez' }, 1],
  [{ FirstName: 'José', LastName: 'Married', MobilePhone: '617-555-0145' }, 1],
  [{ FirstName: 'Pepe', LastName: 'Núñez', LifeDate1: '1950-02-03' }, 1],
  [{ FirstName: 'Marta', LastName: 'Núñez', MobilePhone: '6175550145' }, 0],
])('%j has %i likely duplicates', async (clues, count) => {
  await add({ FirstName: 'José', LastName: 'Núñez', MobilePhone: '6175550145', LifeDate1: '1950-02-03' });
  expect((await account.admin.post(`${PROFILES}/duplicates`, clues)).body).toHaveLength(count);
});

test('deleting residents offers the relatives who have no other, and never one who is staff or a resident', async () => {
  const [wife, shared, kept, nurse, sister] = await add(
    { FirstName: 'Wife' },
    { FirstName: 'Shared' },
    { FirstName: 'Kept' },
    { FirstName: 'Nurse', UserType: 'Staff' },
    { FirstName: 'Sister', UserType: 'Member' },
  );
  const [al, bo, cy] = await add(
    resident('Al', wife, shared, nurse, sister),
    resident('Bo', shared, kept),
    resident('Cy', shared),
  );
  const offer = async (...ids) =>
    (await account.admin.post(`${PROFILES}/dependentrelatives`, ids)).body.map(({ FirstName }) => FirstName);
  expect(await offer(al)).toEqual(['Wife']);
  expect(await offer(al, bo, cy, kept)).toEqual(['Shared', 'Wife']);

  const remove = (relative) => account.admin.send('DELETE', `${PROFILES}/${al}?relativeIds=${relative}`);
  for (const relative of [shared, nurse, sister]) expect((await remove(relative)).status).toBe(400);
  expect((await remove(wife)).status).toBe(204);
  await account.admin.post(`${PROFILES}/batchdelete`, { Ids: [bo, cy], RelativeIds: [shared] });
  expect(await names('filterStatus=Archived')).toEqual(['Shared', 'Wife']);
  expect(await names('')).toEqual(['Kept', 'Nurse', 'Sister']);
});
