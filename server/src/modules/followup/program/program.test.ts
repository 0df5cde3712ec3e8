import { timeOf } from '../../../core/wall-clock';
import { portalForTests, type TestAccount } from '../../../testing';

const portal = portalForTests();
const PATIENTS = '/api/v2/DischargedPatient';
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const read = async () => (await account.admin.get(`${PATIENTS}/Config`)).body;

async function save({ data = {}, statuses = {}, ...top } = {}, by = account.admin) {
  const now = await read();
  return by.put(`${PATIENTS}/config`, {
    ...now,
    ConfigurationData: {
      ...now.ConfigurationData,
      ForwardNumber: '(617) 555-0142',
      EmailNotificationData: ['nurse@example.org', ' '],
      ...data,
    },
    StatusConfiguration: { ...now.StatusConfiguration, ...statuses },
    ...top,
  });
}
const facility = (TimeZone: string, CallerId = account.line) => ({
  data: { FacilityInfoToCallerIdMapping: { 'Test House': { CallerId, TimeZone } } },
});

test('a new account has a program, which only an Admin saves, and never over a newer one', async () => {
  const starting = await read();
  expect(starting).toMatchObject({ IsConfigured: false, InboundNumber: account.line, Lines: [account.line] });
  expect(starting.SurveyCallData.map(({ OffsetDays }) => OffsetDays)).toEqual([2, 7, 14, 30]);
  expect((await save({}, await portal.addUser(account.id, { roles: ['DischargedPatients'] }))).status).toBe(
    403,
  );

  const { body } = await save();
  expect(body).toMatchObject({
    IsConfigured: true,
    ConfigurationData: { ForwardNumber: '6175550142', EmailNotificationData: ['nurse@example.org'] },
  });
  expect(await save({ Version: starting.Version, SurveyCallName: 'Stale' })).toMatchObject({
    status: 409,
    body: { Current: body },
  });
  expect(await read()).toEqual(body);
  expect(
    (await portal.audit(account.id)).filter(({ action }) => action === 'followUp.configured'),
  ).toHaveLength(1);
});

test('what could not work is refused', async () => {
  const other = await portal.addAccount();
  const theirs = (await other.admin.get(`${PATIENTS}/Config`)).body.SurveyCallData;
  for (const [change, message] of [
    [{ InboundNumber: other.line }, "is not this account's number"],
    [facility('America/Chicago', other.line), "is not this account's number"],
    [facility('Mars/Olympus'), 'is not a time zone'],
    [{ data: { ForwardNumber: account.line } }, 'one that a person answers'],
    [{ data: { EmailNotificationData: ['nurse'] } }, 'nurse is not an e-mail address'],
    [{ statuses: { StartState: 'Away' } }, 'Start State should be a value from States'],
    [{ statuses: { Forbidden: ['Completed:Completed'] } }, 'can not be the same'],
    [{ statuses: { Transitions: { '*:Away': 'End' } } }, 'should name values from States'],
    [{ SurveyCallData: [{ CallType: '' }] }, 'Call Type is required'],
    [{ SurveyCallData: theirs }, 'Survey question list'],
  ] as const)
    expect(JSON.stringify((await save(change)).body)).toContain(message);
  expect((await read()).IsConfigured).toBe(false);
});

test('enrolled patients keep their state, their schedule and their time of day', async () => {
  await account.admin.post(PATIENTS, [
    {
      Profile: { FirstName: 'Ada', LastName: 'Ek', MobilePhone: '6175550150', Language: 'English' },
      DischargeDate: portal.clock.now().toISOString().slice(0, 10),
      CommunicationType: 'Voice',
      Facility: 'Test House',
    },
  ]);
  const statuses = {
    States: ['New', 'Done'],
    StartState: 'New',
    EndState: 'Done',
    Transitions: {},
    Forbidden: [],
  };
  expect((await save({ statuses })).body.Message).toBe(
    'Patients have the state "In Program", so it cannot be removed.',
  );

  await save({ ...facility('America/Denver'), SurveyCallData: (await read()).SurveyCallData.slice(0, 1) });
  const calls = await portal.context.database.asAccount(account.id, (tx) =>
    tx.selectFrom('survey_call').select('send_at').execute(),
  );
  expect(calls.map(({ send_at }) => timeOf(send_at, 'America/Denver'))).toEqual(Array(4).fill('10:00'));
});
