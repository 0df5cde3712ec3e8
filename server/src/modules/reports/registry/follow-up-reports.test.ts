import { portalForTests } from '../../../testing';
import { accepted } from '../../../testing/planner';

const portal = portalForTests();
const PATIENTS = '/api/v2/DischargedPatient';
const month = (name: string, at: string) => ({
  ReportName: `DischargedPatients${name}`,
  Parameters: { '@startdateutc': `2041-${at}-01 00:00:00`, '@EndDateUtc': `2041-${at}-28 23:59:59` },
});

test('a past period keeps its counts when statuses and tags change, and when a patient is deleted', async () => {
  portal.clock.jumpTo('2041-01-10T12:00Z');
  const account = await portal.addAccount();
  let { admin } = account;
  const patient = (LastName) => ({
    Profile: { FirstName: 'Pat', LastName },
    DischargeDate: '2041-06-01',
    CommunicationType: 'Voice',
    Tags: ['fall RISK'],
  });
  const [one, two] = (await accepted(admin.post(PATIENTS, [patient('One'), patient('Two')]))).map(
    ({ DischargePatientId: id }) => id,
  );
  const manual = {
    DischargePatientId: one,
    CallType: 'Manual',
    SendDate: '2041-01-10',
    SendTime: '07:00',
    TelephonyStatus: 'Complete',
  };
  const { SurveyCallId } = await accepted(admin.post('/api/v2/SurveyCalls', manual));
  const run = async (name, at) => (await accepted(admin.post('/api/v2/report', month(name, at)))).Results;
  const counts = async (at) =>
    [...(await run('ByStatus', at)), ...(await run('TagSummary', at))].map(
      (row) => `${row.tagname} ${row.counts}`,
    );
  const january = ['EnteredProgram 2', 'In Program 2', 'Fall risk 2'];
  expect(await counts('01')).toEqual(january);

  portal.clock.jumpTo('2041-02-01T12:00Z');
  admin = await portal.signIn(admin.userName);
  await accepted(admin.put(`/api/v2/SurveyCalls/${SurveyCallId}`, { TaskStatus: 'Complete' }));
  await accepted(admin.put(`${PATIENTS}/${one}`, { ProgramStatus: 'Readmitted' }));
  await accepted(admin.delete(`${PATIENTS}/${one}/tag?name=Fall risk`));
  await accepted(admin.delete(`${PATIENTS}/${two}`));
  expect([await counts('01'), await counts('02')]).toEqual([january, ['Readmitted 1']]);
  expect([...(await run('Reach', '01')), ...(await run('Reach', '02'))]).toEqual([
    { calls: 1, reached: 0, reviews: 0, medianMinutes: null },
    { calls: 0, reached: 0, reviews: 1, medianMinutes: 22 * 24 * 60 },
  ]);
});

test('a refusal names its cause', async () => {
  const { id, admin } = await portal.addAccount();
  const good = month('ByStatus', '01');
  const refusal = async (changes, client = admin) => {
    const { status, body } = await client.post('/api/v2/report', { ...good, ...changes });
    return `${status} ${body.Message}`;
  };
  const ending = (end) => ({ Parameters: { ...good.Parameters, '@EndDateUtc': end } });
  expect(await refusal({ ReportName: 'Nothing' })).toBe('404 The report Nothing was not found.');
  expect(await refusal(ending(''))).toMatch(/^400 .* needs the parameter @enddateutc/);
  expect(await refusal(ending('2041-02-30'))).toMatch(/^400 @enddateutc must be a real date/);
  expect(await refusal(ending('2040-12-31'))).toMatch(/^400 The range is reversed/);
  expect(await refusal(ending('2199-12-31'))).toMatch(/^400 The range is too long/);
  expect(await refusal({}, await portal.addUser(id, { permissions: ['Reports:93'] }))).toMatch(
    /^403 .*Discharged Patients:Read/,
  );
});
