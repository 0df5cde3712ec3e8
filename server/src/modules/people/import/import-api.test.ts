import { PROFILE_FIELDS } from '@hearthline/shared-api/people';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import writeExcelFile from 'write-excel-file/node';
import { portalForTests, type TestAccount } from '../../../testing';
import { recordStop } from '../stops';

const portal = portalForTests();
const PROFILES = '/api/v2/Profiles';
const BYTES = { 'content-type': 'application/octet-stream' };

const upload = async ({ admin }: TestAccount, file: string | Uint8Array, query = '') =>
  (await admin.post(`${PROFILES}/import?${query}`, Buffer.from(file), BYTES)).body;
const counts = (result) => [result.Created, result.Updated, result.Unchanged, result.Refused];
const everyone = async ({ admin }: TestAccount) =>
  (await admin.get(`${PROFILES}?perpage=100&filterStatus=All`)).body.Profiles;
const exported = async ({ admin }: TestAccount) =>
  (await admin.get(`${PROFILES}/export?filterStatus=All`)).body;
const addFields = ({ admin }: TestAccount, ...names: string[]) =>
  admin.put('/api/v2/settings/customfields', { Fields: names.map((FieldName) => ({ FieldName })) });
const notesOf = (row) => row.Notes.map(({ Message }) => Message).join(' ');

describe('a workbook', () => {
  it('gives numeric phones, dates and the rows of the sheet that is chosen', async () => {
    const account = await portal.addAccount();
    const born = { value: new Date('1941-03-04T00:00:00Z'), type: Date, format: 'dd/mm/yyyy' };
    const file = await writeExcelFile([
      { sheet: 'Read me', data: [['Printed in May']] },
      {
        sheet: 'Residents',
        data: [
          ['Roster'],
          [null],
          ['Name', 'Type', 'Cell', 'DOB', 'ZIP', 'Text OK'],
          ['Núñez, Zoë', 'Senior', 6175550142, born, 2134, true],
        ],
      },
      {
        sheet: 'Staff',
        data: [
          ['Name', 'Type'],
          ['Bo Lee', 'Staff'],
        ],
      },
    ]).toBuffer();
    expect(await upload(account, file)).toMatchObject({
      Sheet: 'Residents',
      Notes: [expect.stringContaining('"Staff"')],
      Rows: [
        {
          Line: 4,
          Action: 'Created',
          Profile: {
            FirstName: 'Zoë',
            MobilePhone: '6175550142',
            LifeDate1: '1941-03-04',
            ZipCode: '02134',
            SMSOptIn: true,
          },
        },
      ],
    });
    expect((await upload(account, file, 'sheet=Staff')).Rows).toMatchObject([
      { Profile: { FirstName: 'Bo' } },
    ]);
  });

  it('is refused by name when it is too large unpacked, damaged or something else', async () => {
    const account = await portal.addAccount();
    const damaged = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.from('<') }));
    const huge = Buffer.from(damaged);
    huge.writeUInt32LE(200 * 2 ** 20, huge.indexOf('PK\x01\x02') + 24);
    expect((await upload(account, huge)).Message).toContain('more than 150 MB');
    expect((await upload(account, damaged)).Message).toContain('damaged');
    expect((await upload(account, zipSync({ 'word/document.xml': Buffer.from('') }))).Message).toContain(
      'other than an Excel',
    );
  });
});

it("takes a mapping, and the account's own words", async () => {
  const account = await portal.addAccount();
  const settings = (await account.admin.get('/api/v2/settings/account')).body;
  await account.admin.put('/api/v2/settings/account', {
    ...settings,
    UserTypeMappings: { ...settings.UserTypeMappings, Member: 'Neighbor' },
    ComplianceDateLabels: settings.ComplianceDateLabels.with(1, 'TB Test'),
  });
  await addFields(account, 'Diet');
  const file = 'Wer,Art,TB test,diet,Phone\nAnn Lee,Neighbors,2031-05-06,Vegan,6175550142';
  expect((await upload(account, file)).Layout.Columns[0]).toMatchObject({
    Position: 1,
    Field: null,
    Sample: 'Ann Lee',
  });
  expect((await upload(account, file, 'mapping=9:Email')).Message).toContain('column 9');
  await upload(account, file, 'mapping=1:FullName,2:UserType,5:LandLine');
  expect(await everyone(account)).toMatchObject([
    {
      UserType: 'Member',
      ComplianceDate2: '2031-05-06',
      CustomFields: { Diet: 'Vegan' },
      LandLine: '6175550142',
      MobilePhone: '',
    },
  ]);
});

it('asks whether a doubtful row is the same person, and does as it is told', async () => {
  const account = await portal.addAccount();
  await upload(account, 'Name,Type,Room\nAnn Lee,Senior,1\nBo Lee,Senior,2');
  const file = 'Name,Type,Room\nAnn Lee,Senior,3\nBo Lee,Senior,4';
  const asked = await upload(account, file);
  expect(counts(asked)).toEqual([0, 0, 0, 2]);
  const { Key, Candidates } = asked.Rows[0].Question;
  expect(Candidates[0].Description).toBe('Ann Lee, room 1');
  const answers = `matches=${Key}:${Candidates[0].ProfileId}&otherMatches=new`;
  expect(counts(await upload(account, file, answers))).toEqual([1, 1, 0, 0]);
  expect(counts(await upload(account, file, answers))).toEqual([0, 0, 2, 0]);
});

it('lifts no STOP, restores nobody and writes to no read-only group, and says so', async () => {
  const account = await portal.addAccount();
  const file = (groups: string) =>
    `Name,Type,Cell,Text OK,Groups\nAnn Lee,Family,6175550142,Yes,Choir\nBo Lee,Senior,,,${groups}`;
  await upload(account, file(''));
  const [, bo] = await everyone(account);
  await account.admin.post(`${PROFILES}/${bo.CustomerProfileID}/archive`, {
    Reason: 'Deceased',
    RelativeIds: [],
  });
  await portal.context.database.asAccount(account.id, async (tx) => {
    await recordStop(tx, '6175550142', 'Text');
    await tx.updateTable('profile_group').set({ is_readonly: true }).where('name', '=', 'Choir').execute();
  });
  const { Rows } = await upload(account, file('Choir'), 'dryRun=true');
  expect(Rows.map(notesOf)).toEqual([
    expect.stringContaining('sent STOP'),
    expect.stringMatching(/archived \(Deceased\).*read-only/),
  ]);
  await upload(account, file('Choir'));
  expect(await everyone(account)).toMatchObject([
    { SmsEnabled: false },
    { ArchiveReason: 'Deceased', Groups: [] },
  ]);
});

it('reports its progress, and gives the refused rows as a file that completes the import once mended', async () => {
  const account = await portal.addAccount();
  const file =
    'ID,Name,Type,Handy,Related To\nR1,Ann Lee,Senior,555-0142,\nF1,Bo Lee,Family,,R1\nF2,Cy Lee,Family,,';
  const { body } = await account.admin.post(
    `${PROFILES}/import/progress?mapping=4:MobilePhone`,
    Buffer.from(file),
    BYTES,
  );
  const events = String(body)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.flatMap(({ Progress }) => Progress?.Step ?? [])).toEqual(['Reading', 'Matching', 'Saving']);
  const { Result } = events.at(-1);
  expect(counts(Result)).toEqual([2, 0, 0, 1]);
  expect(counts(await upload(account, Result.RefusedFile.replace(',555-0142', ',617-555-0142')))).toEqual([
    1, 1, 0, 0,
  ]);
  expect((await everyone(account))[0]).toMatchObject({
    MobilePhone: '6175550142',
    RelatedProfiles: [{ FirstName: 'Bo' }],
  });
});

describe('an export', () => {
  it('is text in Excel, is audited, and imports unchanged', async () => {
    const account = await portal.addAccount();
    await account.admin.post(PROFILES, [
      { FirstName: 'Zoë', LastName: 'Van  Dam', UserType: 'Senior', Room: '=2+3', ZipCode: '2134' },
    ]);
    const file = await exported(account);
    expect(file).toContain("Zoë,Van  Dam,Senior,English,'=2+3,");
    expect(counts(await upload(account, file))).toEqual([0, 0, 1, 0]);
    expect((await portal.audit(account.id)).map(({ action }) => action)).toContain('profile.exported');
  });

  it('of any roster changes nothing here, and is the same roster in an empty account', async () => {
    const text = fc.oneof(
      fc.constantFrom('N/A', '-', '=2+3', '@x', 'a|b', 'a, b', '"q"', '* s', 'Zoë'),
      fc.stringMatching(/^[A-Zł李][a-z,;|"'%:]{0,6}$/),
    );
    const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 2 });
    const date = maybe(fc.constantFrom('1941-03-04', '2031-12-25'));
    const person = fc.record({
      FirstName: fc.oneof(fc.constant('Ann'), text),
      LastName: fc.constant('Lee'),
      UserType: fc.constantFrom('Member', 'Member', 'Family', 'Staff'),
      RoomNumber: maybe(text),
      Role: maybe(text),
      MobilePhone: maybe(fc.constant('6175550142')),
      OnDemand: maybe(fc.constant('6175550143')),
      SMSOptIn: fc.boolean(),
      IsInactive: fc.boolean(),
      LifeDate1: date,
      ComplianceDate8: date,
      CustomFields: fc.record({ Diet: text }),
      hasId: fc.boolean(),
      isGrouped: fc.boolean(),
      relationship: maybe(fc.oneof(fc.constant(''), text)),
    });
    const whole = async (account: TestAccount) => {
      const groups = new Map(
        (await account.admin.get('/api/v2/groups')).body.map(({ Id, Name }) => [Id, Name]),
      );
      return (await everyone(account)).map((profile) => [
        PROFILE_FIELDS.map((field) => profile[field]),
        profile.CustomFields,
        profile.ArchiveReason,
        profile.Groups.map((id) => groups.get(id)),
        profile.RelatedProfiles.map(({ ProfileId, Relationship }) => ProfileId + Relationship).sort(),
      ]);
    };
    await fc.assert(
      fc.asyncProperty(
        fc.array(person, { minLength: 20, maxLength: 30 }),
        text,
        async (people, groupName) => {
          const [from, to] = [await portal.addAccount(), await portal.addAccount()];
          await addFields(from, 'Diet');
          const [{ id }] = await portal.context.database.asAccount(from.id, (tx) =>
            tx
              .insertInto('profile_group')
              .values({ name: groupName, group_type: 1 })
              .returning('id')
              .execute(),
          );
          const made = await from.admin.post(
            PROFILES,
            people.map(({ hasId, isGrouped, relationship, ...values }, at) => ({
              ...values,
              ...(at % 3 === 0 && { BlockBeginTime: '21:00', BlockEndTime: '07:30' }),
              CustomerProfileID: `p${at}`,
              ExternalId: hasId ? `${'0'.repeat(at % 3)}${Math.floor(at / 3)}` : '',
              Groups: isGrouped ? [id] : [],
              RelatedProfiles:
                at > 0 && relationship !== undefined
                  ? [{ ProfileId: `p${at >> 1}`, Relationship: relationship }]
                  : undefined,
            })),
          );
          expect(made.body).toHaveLength(people.length);
          await from.admin.post(`${PROFILES}/p1/archive`, { Reason: 'Deceased', RelativeIds: [] });
          const file = await exported(from);
          expect(counts(await upload(from, file))).toEqual([0, 0, people.length, 0]);
          expect(counts(await upload(to, file))).toEqual([people.length, 0, 0, 0]);
          expect(await whole(to)).toEqual(await whole(from));
          expect(counts(await upload(to, file))).toEqual([0, 0, people.length, 0]);
        },
      ),
      { seed: 20261225, numRuns: 4, endOnFailure: true },
    );
  });
});
