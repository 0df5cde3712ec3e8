import type { Installation } from '@hearthline/shared-api/administration';
import { describeDetails } from '@hearthline/shared-api/audit';
import { getUserInfo } from '@hearthline/shared-api/identity';
import { readAccount } from '../accounts';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  portalForTests,
  type TestAccount,
  type TestUser,
} from '../../../testing';

const portal = portalForTests();
const SETTINGS = '/api/v2/settings/account';
const FIELDS = '/api/v2/settings/customfields';
const INSTALLATION = '/api/v2/installation';
let here: TestAccount, elsewhere: TestAccount;

beforeEach(async () => {
  [here, elsewhere] = [await portal.addAccount(), await portal.addAccount()];
});

const read = async (path: string, reader = here.admin) => (await reader.get(path)).body;
const change = async (changes: object) => here.admin.put(SETTINGS, { ...(await read(SETTINGS)), ...changes });
const lastAudit = async (accountId = here.id) => (await portal.audit(accountId)).at(-1);

describe('settings', () => {
  test("a save reaches the account's users and its audit log, and no other account", async () => {
    const untouched = await read(SETTINGS, elsewhere.admin);
    const UserTypeMappings = { Member: 'Resident', Family: 'Kin', Staff: 'Team' };
    const saved = await change({
      CommunityName: ' Oak & Elm ',
      TimeZone: 'america/chicago',
      UserTypeMappings,
      Languages: ['Spanish', 'English'],
      EnabledFeatures: ['sms-inbox'],
      ComplianceDateLabels: ['', 'TB test', '', '', '', '', '', ''],
    });
    expect(saved.body).toMatchObject({ CommunityName: 'Oak & Elm', TimeZone: 'America/Chicago' });
    expect((await lastAudit()).details).toMatchObject({
      CommunityName: { from: 'Test House', to: 'Oak & Elm' },
    });
    expect(await read(getUserInfo.path, await portal.addUser(here.id))).toMatchObject({
      AccountDetail: { CommunityName: 'Oak & Elm', UserTypeMappings, EnabledFeatures: ['sms-inbox'] },
      Languages: [{ Value: 'English' }, { Value: 'Spanish' }],
      ComplianceDates: [{ DisplayName: 'TB test' }],
    });
    expect(await read(SETTINGS, elsewhere.admin)).toEqual(untouched);
  });

  test('bad values are refused by name, and change nothing', async () => {
    const before = await read(SETTINGS);
    for (const [changes, cause] of [
      [{ TimeZone: 'Mars/Olympus' }, /not a time zone/],
      [{ SenderDisplayName: 'Desk\r\nBcc: x@example.org' }, /one line/],
      [{ ReplyToEmailAddress: 'a@example.org, b@example.org' }, /one address/],
      [{ Languages: ['Spanish'] }, /must be one of those offered/],
      [{ LifeDateLabels: ['Birthday', 'birthday'] }, /label of their own/],
    ] as const) {
      const { status, body } = await change(changes);
      expect([status, JSON.stringify(body)]).toEqual([400, expect.stringMatching(cause)]);
    }
    expect(await read(SETTINGS)).toEqual(before);
  });

  test('of two saves from one version, the second gets the current copy', async () => {
    const before = await read(SETTINGS);
    const answers = await Promise.all(
      ['Oak', 'Elm'].map((CommunityName) => here.admin.put(SETTINGS, { ...before, CommunityName })),
    );
    const [won, lost] = answers.sort((a, b) => a.status - b.status);
    expect([won.status, lost.status]).toEqual([200, 409]);
    expect(lost.body.Current).toEqual(won.body);
  });

  test('the community name and a named setting have calls of their own', async () => {
    await here.admin.put('/api/v2/settings/accountmergefield', { CommunityName: 'Oak' });
    for (const CommunityName of [' ', 'Oak 🌳'])
      expect((await here.admin.put('/api/v2/settings/accountmergefield', { CommunityName })).status).toBe(
        400,
      );
    expect(await read(SETTINGS)).toMatchObject({ CommunityName: 'Oak', SenderDisplayName: 'Test House' });

    const path = '/api/v2/settings/accountsettings/DefaultProfileTableLayout';
    expect((await here.admin.put(path, { SettingValue: '[' })).status).toBe(400);
    await here.admin.put(path, { SettingValue: '{}' });
    expect((await read(path, await portal.addUser(here.id))).SettingValue).toBe('{}');
    expect((await read(path, elsewhere.admin)).SettingValue).toBeNull();
  });
});

describe('custom fields', () => {
  const named = (...names: string[]) => ({ Fields: names.map((FieldName) => ({ FieldName })) });

  test('a field keeps its id when renamed or moved, and one left out is deleted', async () => {
    const first = (await here.admin.put(FIELDS, named('Table', 'Parish', 'Diet'))).body;
    const [table, parish] = first.Fields;
    const Fields = [{ ...parish, FieldName: 'Church' }, table];
    expect((await here.admin.put(FIELDS, { ...first, Fields })).body.Fields).toEqual(Fields);
    expect((await read(getUserInfo.path)).CustomFields).toMatchObject([
      { FieldName: 'Church' },
      { FieldName: 'Table' },
    ]);
    expect((await lastAudit()).details).toEqual({
      CustomFields: { from: ['Table', 'Parish', 'Diet'], to: ['Church', 'Table'] },
    });
    expect((await here.admin.put(FIELDS, first)).status).toBe(409);
  });

  test('a field keeps its name while a scheduled message merges it, which would go out with a gap', async () => {
    const [table, parish] = (await here.admin.put(FIELDS, named('Table', 'Parish'))).body.Fields;
    await addRelatives(here.admin, { Email: 'ann@example.org' });
    const { event } = await broadcast(here.admin, {
      ...{ Name: 'Dinner', SendNow: false, StartDate: '2090-01-03', SendTime: '17:00' },
      EmailContent: mail('<p>You sit at $$Table$$</p>'),
    });
    const rename = (first: string, second: string) =>
      here.admin.put(FIELDS, {
        Fields: [
          { ...table, FieldName: first },
          { ...parish, FieldName: second },
        ],
      });

    expect(await rename('Seat', 'Parish')).toMatchObject({
      status: 400,
      body: { Message: expect.stringContaining('"Dinner"') },
    });
    expect([(await rename('Parish', 'Table')).status, (await rename('Table', 'Church')).status]).toEqual([
      400, 200,
    ]);
    await here.admin.delete(`/api/v2/event/${event.ID}`);
    expect((await rename('Seat', 'Church')).status).toBe(200);
  });

  test("a doubled, built-in or unmergeable name, or another account's field, loses nothing", async () => {
    const own = (await here.admin.put(FIELDS, named('Table'))).body;
    const theirs = (await elsewhere.admin.put(FIELDS, named('Diet'))).body;
    for (const body of [named('Diet', 'diet'), named('firstname'), named('Cost $$')])
      expect((await here.admin.put(FIELDS, body)).status).toBe(400);
    expect((await here.admin.put(FIELDS, { Fields: theirs.Fields })).status).toBe(404);
    expect(await read(FIELDS)).toEqual(own);
  });
});

describe('the installation', () => {
  let superUser: TestUser;
  beforeEach(async () => void (superUser = await portal.addUser(here.id, { isSuper: true })));

  const Admin = { FirstName: 'Bo', LastName: 'Ek', Email: 'bo@birch.example' };
  const post = (path: string, body?: object) => superUser.post(`${INSTALLATION}/${path}`, body);

  test('an account is opened with an invited Admin, joined, and moved out of its organization', async () => {
    const OrganizationId = (await post('organizations', { Name: 'Woods' })).body.Id;
    expect((await post('organizations', { Name: 'woods' })).status).toBe(409);
    const opening = { Name: 'Birch', OrganizationId, TimeZone: 'America/Denver', Admin };
    const { Id } = (await post('accounts', opening)).body;
    expect((await post('accounts', opening)).body.ModelState).toHaveProperty('Name');
    await eventually(async () =>
      expect(portal.sandbox.mails).toMatchObject([{ subject: 'Activate your Hearthline account for Birch' }]),
    );

    const birch = async () => (await read(INSTALLATION, superUser)).Accounts.find((one) => one.Id === Id);
    expect(await birch()).toMatchObject({ OrganizationId, TimeZone: 'America/Denver', IsMember: false });
    await post(`accounts/${Id}/join`);
    expect(await lastAudit(Id)).toMatchObject({ action: 'user.joined', user_name: superUser.userName });
    expect(await portal.context.database.asAccount(Id, readAccount)).toMatchObject({
      sender_email: Admin.Email,
      reply_to_email: Admin.Email,
    });

    const dissolve = async () =>
      (await superUser.delete(`${INSTALLATION}/organizations/${OrganizationId}`)).status;
    expect(await dissolve()).toBe(409);
    const before = await birch();
    const move = () => superUser.put(`${INSTALLATION}/accounts/${Id}`, { ...before, OrganizationId: null });
    await move();
    expect((await move()).status).toBe(409);
    expect(await birch()).toMatchObject({ OrganizationId: null, IsMember: true });
    expect(await dissolve()).toBe(204);
  });

  describe("a number's text rate", () => {
    const setRate = (TextsPerSecond: unknown, user = superUser, line = elsewhere.line) =>
      user.put(`${INSTALLATION}/phonenumbers/${line}`, { TextsPerSecond });
    async function rates() {
      const { PhoneNumbers }: Installation = await read(INSTALLATION, superUser);
      const rateOf = (line: string) => PhoneNumbers.find(({ Number }) => Number === line)?.TextsPerSecond;
      return [rateOf(here.line), rateOf(elsewhere.line)];
    }
    const audited = async () => describeDetails((await lastAudit(elsewhere.id))?.details ?? {});

    test("is set and cleared for that number alone, which its account's audit log records", async () => {
      expect((await read(INSTALLATION, superUser)).DefaultTextsPerSecond).toBe(
        portal.context.config.settings.SMS_PER_SECOND,
      );
      expect((await setRate(3.75)).status).toBe(204);
      expect(await rates()).toEqual([null, 3.75]);
      await setRate(3.75);
      expect(await audited()).toContain('Texts per second: the default → 3.75');
      await setRate(null);
      expect(await rates()).toEqual([null, null]);
      expect(await audited()).toContain('Texts per second: 3.75 → the default');
    });

    test('is refused from an Admin, out of range, and for a number that no account has', async () => {
      expect((await setRate(3, elsewhere.admin)).status).toBe(403);
      for (const rate of [0, -1, 0.001, 1001, 'fast'])
        expect(await setRate(rate)).toMatchObject({
          status: 400,
          body: { Message: expect.stringContaining('from 0.01 to 1000') },
        });
      expect((await setRate(undefined)).status).toBe(400);
      expect((await setRate(3, superUser, '9075550199')).status).toBe(404);
      expect(await rates()).toEqual([null, null]);
    });
  });

  test('a number has one account, and an account one main line', async () => {
    const assign = async (Number: string) =>
      (await post('phonenumbers', { Number, AccountId: here.id })).body;
    const release = (line: string) => superUser.delete(`${INSTALLATION}/phonenumbers/${line}`);
    expect((await assign(elsewhere.line)).Message).toMatch(/Release it there first/);
    await release(elsewhere.line);
    expect(await lastAudit(elsewhere.id)).toMatchObject({ action: 'phoneNumber.released' });
    expect((await assign(elsewhere.line)).Message).toMatch(/has a main line already/);
    await release(here.line);
    await assign(elsewhere.line);
    expect((await read(getUserInfo.path)).AccountDetail.PhoneNumber).toBe(elsewhere.line);
  });
});
