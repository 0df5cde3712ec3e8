import { MAX_DISCHARGE_ROWS } from '@hearthline/shared-api/followup';
import writeExcelFile from 'write-excel-file/node';
import { portalForTests, type TestAccount } from '../../../testing';
import { readMrn } from './read-cells';
import { readDischarges } from './read-discharges';

const portal = portalForTests();
const PATIENTS = '/api/v2/DischargedPatient';
const BYTES = { 'content-type': 'application/octet-stream' };
const HEADINGS = 'MRN,Patient Name,Discharge Date,Communication,Phone';

const fileOf = (...rows: string[]) => [HEADINGS, ...rows].join('\n');
const upload = async ({ admin }: Pick<TestAccount, 'admin'>, file: string | Uint8Array, query = '') =>
  (await admin.post(`${PATIENTS}/import?${query}`, Buffer.from(file), BYTES)).body;
const actions = ({ Rows }) => Rows.map(({ Action }) => Action);
const patients = async ({ admin }: TestAccount) =>
  (await admin.get(`${PATIENTS}?perpage=500`)).body.DischargedPatients;
const addRoster = ({ admin }: TestAccount, file: string) =>
  admin.post('/api/v2/Profiles/import', Buffer.from(file), BYTES);

// The night before, so that no call falls due.
beforeAll(() => portal.clock.jumpTo('2040-03-21T03:00:00Z'));

it('previews, enrolls, and changes nothing the second time', async () => {
  const account = await portal.addAccount();
  const file = `Med Rec,Pt Last Name,Pt First Name,DC Date,Contact Method,Cell,RP Name,RP Phone,Emergency Contact Home Phone,Facility,Dx,Tags,Notes
0071,Varga,Inés,3/19/2040,text,617-555-0142,"Varga, Leo",617-555-0143,617-555-0199,TEST HOUSE,Sepsis,Wound | Oxygen,BP <90
,Okafor,Ben,3/20/2040,Call,,,,,,,,
71,Varga,Ines,3/19/2040,text,,,,,,,,`;
  expect(actions(await upload(account, file, 'mapping=1:MRN&dryRun=true'))).toEqual([
    'Created',
    'Created',
    'Unchanged',
  ]);
  expect(await patients(account)).toEqual([]);

  const both = await Promise.all([1, 2].map(() => upload(account, file, 'mapping=1:MRN')));
  expect(both.map(({ Created }) => Created).sort()).toEqual([0, 2]);
  const saved = await patients(account);
  expect(saved).toMatchObject([
    { LastName: 'Okafor', CommunicationType: 'Voice', Facility: 'Test House', TotalCalls: 4 },
    {
      MRN: '0071',
      DischargeDate: '2040-03-19',
      CommunicationType: 'SMS',
      Facility: 'Test House',
      AdmittingDiagnosis: 'Sepsis',
      Tags: expect.arrayContaining(['Wound', 'Oxygen']),
      Profile: { FirstName: 'Inés', MobilePhone: '6175550142', IsOnRoster: false },
      ContactProfile: { FirstName: 'Leo', MobilePhone: '6175550143', LandLine: '' },
    },
  ]);
  expect(await upload(account, file, 'mapping=1:MRN')).toMatchObject({ Unchanged: 3 });
  expect(await patients(account)).toEqual(saved);
  expect((await account.admin.get(`${PATIENTS}/${saved[1].DischargePatientId}`)).body.Notes).toContain(
    'BP &lt;90',
  );
  const audit = JSON.stringify(await portal.audit(account.id));
  expect(audit).toContain('patient.imported');
  expect(audit).not.toMatch(/Varga|Sepsis|Wound|0071/);
});

it('keeps the profile of a former patient or a resident, and asks in a doubt', async () => {
  const account = await portal.addAccount();
  await addRoster(
    account,
    'Name,Type,Land Line,MRN,Status\nRose Hill,Senior,6175550110,R1,\nSam Gone,Senior,,R2,Deceased',
  );
  await upload(
    account,
    fileOf(
      'A1,Ann Lee,2040-03-01,Voice,6175550101',
      ',Bo Ray,2040-03-01,Voice,6175550102',
      ',Cy Fox,2040-03-01,Voice,6175550103',
    ),
  );
  const [cy, ann, bo] = await patients(account);
  const file = fileOf(
    'a-1,Ann Lee,2040-03-20,SMS,6175550111',
    ',BO RAY,2040-03-20,Voice,6175550102',
    ',Cy Fox,2040-03-20,Voice,6175550113',
    ',Di Ray,2040-03-20,Voice,6175550102',
    'A1,Ed Other,2040-03-20,Voice,',
    'R1,Rose Hill,2040-03-20,Voice,6175550120',
    'R2,Sam Gone,2040-03-20,Voice,',
    'A1,Ann Lee,2040-02-25,Voice,',
  );
  const preview = await upload(account, file, 'dryRun=true');
  expect(actions(preview)).toEqual([
    'Readmitted',
    'Readmitted',
    'Refused',
    'Created',
    'Refused',
    'Created',
    'Refused',
    'Refused',
  ]);
  expect(preview.Rows[2].Question.Candidates).toMatchObject([{ ProfileId: cy.ProfileId }]);
  expect(preview.Rows[4].Question.Candidates).toMatchObject([{ ProfileId: ann.ProfileId }]);
  expect(preview.RefusedFile).toMatch(/deceased[^]*later discharge/);

  const answers = `matches=4:${cy.ProfileId},6:new`;
  expect(await upload(account, file, answers)).toMatchObject({ Created: 3, Readmitted: 3, Refused: 2 });
  const saved = await patients(account);
  for (const { ProfileId } of [ann, bo, cy])
    expect(saved.filter((one) => one.ProfileId === ProfileId)).toHaveLength(2);
  expect(saved.find(({ LastName }) => LastName === 'Lee').Profile.MobilePhone).toBe('6175550111');
  expect(saved.find(({ LastName }) => LastName === 'Hill')).toMatchObject({
    AdditionalPhoneNumber: '6175550120',
    Profile: { IsOnRoster: true, MobilePhone: '', LandLine: '6175550110' },
  });
  for (const query of ['', answers])
    expect(await upload(account, file, query)).toMatchObject({ Unchanged: 6, Refused: 2 });
});

it('guesses neither consent nor a date, and enrolls nobody who has died', async () => {
  const account = await portal.addAccount();
  const file = `${HEADINGS},Disposition
,Ann Lee,03/02/2040,,6175550101,Home
,Bo Ray,2040-03-20,None,6175550102,Home
,Cy Fox,2040-03-20,Voice,6175550103,Expired
,Di Poe,1941-03-20,Voice,6175550104,Home
,Ed Orr,2040-03-20,Voice,555-0105,Home`;
  expect(await upload(account, file, 'dateOrder=month-first')).toMatchObject({
    Refused: 5,
    WithoutCommunication: 1,
  });
  expect(await upload(account, file, 'communication=SMS')).toMatchObject({
    Refused: 5,
    AmbiguousDate: '03/02/2040',
  });
  const { Rows } = await upload(account, file, 'communication=SMS&dateOrder=month-first');
  expect(Rows.map(({ Problems }) => Problems[0]?.Column)).toEqual([
    undefined,
    'Communication',
    'Disposition',
    'Discharge Date',
    'Phone',
  ]);
  expect(await patients(account)).toMatchObject([{ DischargeDate: '2040-03-02', CommunicationType: 'SMS' }]);
});

it('enrolls nobody for an earlier discharge when another row says that they have died', async () => {
  const account = await portal.addAccount();
  const file = `${HEADINGS},Disposition
A1,Ann Lee,2040-03-10,Voice,6175550101,Hospital
A1,Ann Lee,2040-03-18,Voice,,Expired
,Bo Ray,2040-03-10,Voice,6175550102,Home
,Bo Ray,2040-03-18,Voice,6175550102,Expired
A2,Ann Lee,2040-03-10,Voice,6175550103,Home`;
  expect(actions(await upload(account, file))).toEqual([
    'Refused',
    'Refused',
    'Refused',
    'Refused',
    'Created',
  ]);
});

const setStatus = ({ admin }: TestAccount, { DischargePatientId }, ProgramStatus: string) =>
  admin.put(`${PATIENTS}/${DischargePatientId}`, { ProgramStatus });

it.each([
  ['Discharge To,Discharge Status', 'Other,Expired', 'Discharge Status'],
  ['Discharge To,Disposition,Status', 'Other,Other,Deceased', 'Status'],
  ['Date of Death', '3/19/2040', 'Date of Death'],
  ['Deceased', 'Y', 'Deceased'],
  ['Deceased,Insurance Status', 'No,Expired', undefined],
  ['Date of Death', '0001-01-01', undefined],
])('looks for a death under %s in %s', async (headings, cells, column) => {
  const file = `${HEADINGS},${headings}\n,Edna Marsh,2040-03-20,Voice,6175550142,${cells}`;
  const { rows } = await readDischarges(Buffer.from(file), {}, '2040-03-21');
  expect([rows[0].hasDied, rows[0].problems[0]?.Column]).toEqual([Boolean(column), column]);
});

it('refuses a new date for a patient who has died, and asks about one who opted out', async () => {
  const account = await portal.addAccount();
  const fileOn = (day: string) =>
    fileOf(`A1,Ann Lee,${day},Voice,6175550101`, `B1,Bo Ray,${day},Voice,6175550102`);
  const [ann, bo] = (await upload(account, fileOn('2040-03-19'))).Rows;
  await setStatus(account, ann, 'Deceased');
  await setStatus(account, bo, 'Opted Out');
  expect((await upload(account, fileOn('2040-03-20'))).Rows).toMatchObject([
    { Action: 'Refused', Problems: [{ Message: expect.stringContaining('recorded as deceased') }] },
    { Action: 'Refused', Problems: [{ Message: expect.stringContaining('opted out') }], OptOutKey: '3.1' },
  ]);
  expect(await patients(account)).toHaveLength(2);
  const answered = await upload(account, fileOn('2040-03-20'), 'matches=2.1:enroll,3.1:enroll');
  expect(actions(answered)).toEqual(['Refused', 'Readmitted']);
});

it('records the death of a known patient or resident, for a user who may, and asks about a namesake', async () => {
  const account = await portal.addAccount();
  await addRoster(account, 'Name,Type,MRN,Responsible Party\nRose Hill,Senior,R1,Tom Hill');
  await upload(
    account,
    fileOf(
      'A1,Ann Lee,2040-03-19,Voice,6175550101',
      ',Bo Ray,2040-03-19,Voice,6175550102',
      'C1,Cy Fox,2040-03-19,Voice,',
    ),
  );
  const file = `${HEADINGS},Disposition
A1,Ann Lee,2040-03-20,,,Expired
R1,Rose Hill,2040-03-20,,,Expired
,Bo Ray,2040-03-20,,6175550109,Expired
C1,Cy Fox,2040-03-01,,,Expired`;
  const statuses = async () =>
    Object.fromEntries(
      (await patients(account)).map(({ LastName, ProgramStatus }) => [LastName, ProgramStatus]),
    );
  const permissions = ['Discharged Patients:Create', 'Discharged Patients:Read', 'Profiles:Read'];
  const clerk = await portal.addUser(account.id, { permissions });
  expect(await upload({ admin: clerk }, file)).toMatchObject({ Deaths: 0, Refused: 4 });
  expect(await upload(account, file, 'dryRun=true')).toMatchObject({ Deaths: 2 });
  expect(await statuses()).toEqual({ Lee: 'In Program', Ray: 'In Program', Fox: 'In Program' });

  expect((await upload(account, file)).Rows[2].Question.Candidates).toHaveLength(1);
  expect(await statuses()).toEqual({ Lee: 'Deceased', Ray: 'In Program', Fox: 'In Program' });
  expect((await account.admin.get('/api/v2/Profiles?filterStatus=All')).body.Profiles).toMatchObject([
    { FirstName: 'Rose', ArchiveReason: 'Deceased' },
    { FirstName: 'Tom', ArchiveReason: 'WithResident' },
  ]);
  expect(await upload(account, file)).toMatchObject({ Deaths: 0 });
});

it("does not give the responsible party a second contact's number", async () => {
  const account = await portal.addAccount();
  const file = `${HEADINGS},Emergency Contact,Emergency Contact Phone,Emergency Contact 2,Emergency Contact Phone 2
,Ann Lee,2040-03-20,Voice,,Bo Lee,6175550141,Cy Fox,6175550142`;
  await upload(account, file);
  expect(await patients(account)).toMatchObject([
    { ContactProfile: { FirstName: 'Bo', MobilePhone: '6175550141', LandLine: '' } },
  ]);
});

it('reads a workbook, and refuses a file without dates, one too long, and a user without the right', async () => {
  const account = await portal.addAccount();
  const day = { value: new Date('2040-03-02T00:00:00Z'), type: Date, format: 'dd/mm/yyyy' };
  const workbook = await writeExcelFile([
    ['Discharges'],
    HEADINGS.split(','),
    [71, 'Lee, Ann', day, 'SMS', 6175550101],
  ]).toBuffer();
  const reader = await portal.addUser(account.id, { permissions: ['Discharged Patients:Read'] });
  expect((await reader.post(`${PATIENTS}/import`, workbook, BYTES)).status).toBe(403);
  expect((await upload(account, workbook)).Rows).toMatchObject([
    { Action: 'Created', Name: 'Ann Lee', MRN: '71', DischargeDate: '2040-03-02', Phone: '6175550101' },
  ]);
  expect(await upload(account, 'MRN,Name,Left\n1,Bo Ray,2040-03-20')).toMatchObject({
    Message: expect.stringContaining('no Discharge Date column'),
    Layout: { Columns: [{ Field: 'MRN' }, { Field: 'FullName' }, { Field: null }] },
  });
  const rows = Array<string>(MAX_DISCHARGE_ROWS + 1).fill(',Bo Ray,2040-03-20,Voice,');
  expect((await upload(account, fileOf(...rows))).Message).toContain('more than 200 rows');
});

it('undoes what a spreadsheet does to an MRN, unless digits are lost', () => {
  for (const cell of ['100,171', '100 171', '100171.0', '1.00171E+05'])
    expect(readMrn(cell)).toEqual({ value: '100171' });
  expect(readMrn('1.00E+05').problem).toContain('rounded');
});
