import { after, MINUTE } from '../../../core/clock';
import { addRelatives, portalForTests, watchOutsideWorld } from '../../../testing';
import { accepted } from '../../../testing/planner';
import {
  ALL_WELL,
  CALLER_ID,
  CALLS,
  DAY_2,
  DESK,
  openWard,
  PATIENT,
  PATIENTS,
  RELATIVE,
  WITH_RELATIVE,
} from '../testing/ward';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const daysOf = ({ SurveyCalls }) =>
  SurveyCalls.map(({ SendDate, SendTime }) => `${SendDate.slice(5)} ${SendTime}`);
const statusesOf = ({ SurveyCalls }) => SurveyCalls.map(({ TelephonyStatus }) => TelephonyStatus);
const CANCELLED = Array(4).fill('Cancelled');

// Daylight time starts on Sunday 14 March 2027 and ends on Sunday 7 November. The times are Chicago's.
test.each([
  ['NoRedials', 'no-answer', ['03-14T10:00-05:00']],
  ['FiveMinutes', 'busy', ['03-14T10:00-05:00', '03-14T10:05-05:00']],
  ['NextDay', 'machine', ['03-13T10:00-06:00', '03-14T10:00-05:00']],
  ['NextDayNoWeekends', 'no-answer', ['03-12T10:00-06:00', '03-15T10:00-05:00']],
  ['TwoHourAndNextDay', 'busy', ['11-06T10:00-05:00', '11-06T12:00-05:00', '11-07T10:00-06:00']],
  ['Nexion', 'machine', ['11-05T10:00-05:00', '11-05T12:00-05:00', '11-08T10:00-06:00', '11-09T10:00-06:00']],
] as const)(
  "%s redials after %s by the facility's clock, and then the call is missed",
  async (strategy, manner, times) => {
    const ward = await openWard(portal, outside, `2027-${times[0].slice(0, 2)}-01T15:00-05:00`);
    await ward.configure([Number(times[0].slice(3, 5)) - 1], strategy);
    const patient = await ward.add({ Facility: 'Lakeside' });
    ward.takes(PATIENT, manner);
    // A wait counts from the end of the attempt before, a moment after its time.
    for (const time of times.map((one) => new Date(`2027-${one}`))) {
      expect((await ward.jumpTo(after(time, -MINUTE).toISOString())).to).toEqual([]);
      const { calls } = await ward.jumpTo(
        after(time, time.getTime() === Date.parse(`2027-${times[0]}`) ? 0 : MINUTE).toISOString(),
      );
      expect(calls).toMatchObject([{ to: `+1${PATIENT}`, from: `+1${CALLER_ID}` }]);
    }
    expect((await ward.jumpTo('2027-11-20T12:00-06:00')).to).toEqual([]);
    expect(await ward.callOf(patient)).toMatchObject({
      Reasons: ['Missed'],
      ReviewRequired: true,
      TransactionCount: times.length,
    });
  },
);

test('a redial that would fall in the evening waits for 09:00', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add();
  await accepted(ward.edit(await ward.callOf(patient), { SendTime: '17:30' }));
  expect((await ward.jumpTo('2027-03-03T17:30-05:00')).to).toEqual([PATIENT]);
  expect((await ward.callOf(patient)).NextAttemptUtc).toBe('2027-03-04T14:00:00.000Z');
});

test('a redial gives way to the next call of the schedule', async () => {
  const ward = await openWard(portal, outside);
  await ward.configure([2, 3], 'NextDay');
  const patient = await ward.add();
  await ward.jumpTo(DAY_2);
  expect((await ward.jumpTo('2027-03-04T10:00-05:00')).to).toEqual([PATIENT]);
  expect((await ward.read(patient)).SurveyCalls).toMatchObject([
    { Reasons: ['Missed'], TransactionCount: 1 },
    { TransactionCount: 1 },
  ]);
});

test('past-due calls collapse into one, at enrollment and after downtime, and a corrected date moves the rest', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add({ DischargeDate: '2027-02-20' });
  expect(daysOf(patient)).toEqual(['03-02 10:00', '03-06 10:00', '03-22 10:00']);
  expect(daysOf(await accepted(ward.change(patient, { DischargeDate: '2027-03-01' })))).toEqual(
    ['03-03', '03-08', '03-15', '03-31'].map((day) => `${day} 10:00`),
  );
  ward.takes(PATIENT, { keys: ALL_WELL });
  expect((await ward.jumpTo('2027-03-14T23:00-04:00')).to).toEqual([]);
  expect((await ward.jumpTo('2027-03-15T10:00-04:00')).to).toEqual([PATIENT]);
  expect(statusesOf(await ward.read(patient))).toEqual(['Cancelled', 'Cancelled', 'Complete', 'Incomplete']);
});

test('of the episodes on one profile, only the latest is called', async () => {
  const ward = await openWard(portal, outside);
  const first = await ward.add({ DischargeDate: '2027-02-28' });
  const same = { Profile: null, ProfileId: first.ProfileId };
  const latest = await ward.add(same);
  const enteredLate = await ward.add({ ...same, DischargeDate: '2027-02-27' });
  expect((await ward.post(same)).status).toBe(409);
  for (const episode of [first, enteredLate]) expect(statusesOf(await ward.read(episode))).toEqual(CANCELLED);
  ward.takes(PATIENT, { keys: ALL_WELL });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([PATIENT]);
  expect((await ward.callOf(latest)).TelephonyStatus).toBe('Complete');
});

test("no automatic call is planned for one episode while another's are pending", async () => {
  const ward = await openWard(portal, outside);
  const first = await ward.add({ DischargeDate: '2027-02-28' });
  const latest = await ward.add({ Profile: null, ProfileId: first.ProfileId });
  const plan = ({ DischargePatientId }, CallType) =>
    ward.send('POST', CALLS, { DischargePatientId, CallType, SendDate: '2027-03-03', SendTime: '10:00' });
  const refusal = { status: 400, body: { Message: expect.stringContaining('discharge of 3/1/2027') } };
  expect(await plan(first, 'Auto')).toMatchObject(refusal);
  const manual = await accepted(plan(first, 'Manual'));
  expect(await ward.edit(manual, { CallType: 'Auto' })).toMatchObject(refusal);

  await accepted(ward.change(latest, { ProgramStatus: 'Opted Out' }));
  await accepted(ward.edit(manual, { CallType: 'Auto' }));
  expect((await plan(latest, 'Auto')).status).toBe(400);
});

test('an episode whose corrected date makes it the latest takes over the calls, unless it has ended', async () => {
  const ward = await openWard(portal, outside);
  const first = await ward.add({ DischargeDate: '2027-02-26' });
  const same = { Profile: null, ProfileId: first.ProfileId };
  const mistyped = await ward.add({ ...same, DischargeDate: '2027-02-01' });
  await accepted(ward.change(mistyped, { DischargeDate: '2027-03-01' }));
  expect(statusesOf(await ward.read(first))).not.toContain('Incomplete');
  expect(daysOf(await ward.read(mistyped))).toEqual([
    '03-03 10:00',
    '03-08 10:00',
    '03-15 10:00',
    '03-31 10:00',
  ]);

  await accepted(ward.change(first, { DischargeDate: '2027-03-02', ProgramStatus: 'Opted Out' }));
  expect(statusesOf(await ward.read(first))).not.toContain('Incomplete');
  ward.takes(PATIENT, { keys: ALL_WELL });
  expect((await ward.jumpTo(DAY_2)).to).toEqual([PATIENT]);
});

test('calls go on after a move-out, and after a death nobody is called or asked', async () => {
  const ward = await openWard(portal, outside);
  const [moved, died] = await addRelatives(
    ward.account.admin,
    { UserType: 'Member', MobilePhone: '6175550150' },
    { UserType: 'Member', MobilePhone: PATIENT },
  );
  const archive = (id: string, Reason: string) =>
    accepted(ward.send('POST', `/api/v2/Profiles/${id}/archive`, { Reason }));
  await ward.add({ Profile: null, ProfileId: moved });
  const patient = await ward.add({ Profile: null, ProfileId: died, ...WITH_RELATIVE });
  await archive(moved, 'MovedOut');
  ward.takes('6175550150', { keys: ALL_WELL });
  expect((await ward.jumpTo(DAY_2)).to.sort()).toEqual([PATIENT, '6175550141', '6175550150']);
  await archive(died, 'Deceased');
  expect((await ward.dial(ALL_WELL, '6175550141')).spoken.join(' ')).not.toContain('questions');
  expect((await ward.jumpTo('2027-03-03T12:05-05:00')).to).toEqual([]);
  expect(statusesOf(await ward.read(patient))).toEqual(CANCELLED);
});

test('End cancels what is pending, a redial too, and enrolling again makes no second schedule', async () => {
  const ward = await openWard(portal, outside);
  const patient = await ward.add();
  await ward.jumpTo(DAY_2);
  for (const ProgramStatus of ['Opted Out', 'In Program'])
    await accepted(ward.change(patient, { ProgramStatus }));
  expect((await ward.jumpTo('2027-03-08T10:00-05:00')).to).toEqual([]);
  expect(statusesOf(await ward.read(patient))).toEqual(CANCELLED);
});

test.each(['Deceased', 'Opted Out'])(
  'after the status %s, a relative who returns a missed call is asked nothing',
  async (ProgramStatus) => {
    const ward = await openWard(portal, outside);
    await ward.configure([2, 7]);
    const patient = await ward.add(WITH_RELATIVE);
    await ward.jumpTo(DAY_2);
    await accepted(ward.change(patient, { ProgramStatus }));
    const { spoken, transcript } = await ward.dial(ALL_WELL, RELATIVE);
    expect(spoken.join(' ')).not.toContain('questions');
    expect(transcript.at(-1)).toMatchObject({ kind: 'dialled', number: `+1${DESK}` });
    expect(await ward.callOf(patient)).toMatchObject({ ReviewRequired: true, Reasons: ['Missed'] });
  },
);

test.each([
  ['In Program', ['03-03 10:00', '03-08 10:00', '03-15 10:00', '03-31 10:00']],
  ['Opted Out', []],
])(
  'an episode that is %s and is corrected to be the earlier leaves the latest with the calls %j',
  async (ProgramStatus, days) => {
    const ward = await openWard(portal, outside);
    const latest = await ward.add();
    const mistyped = await ward.add({
      Profile: null,
      ProfileId: latest.ProfileId,
      DischargeDate: '2027-03-02',
    });
    await accepted(ward.change(mistyped, { DischargeDate: '2027-02-02', ProgramStatus }));
    expect(statusesOf(await ward.read(mistyped))).not.toContain('Incomplete');
    const { SurveyCalls } = await ward.read(latest);
    const pending = SurveyCalls.filter(({ TelephonyStatus }) => TelephonyStatus === 'Incomplete');
    expect(daysOf({ SurveyCalls: pending })).toEqual(days);
  },
);

test.each([
  ['In Program', 1],
  ['Opted Out', 0],
])(
  'deleting a readmission that is %s leaves %i task for a nurse on the episode that gave up its calls',
  async (ProgramStatus, tasks) => {
    const ward = await openWard(portal, outside);
    const { ProfileId, DischargePatientId } = await ward.add({ DischargeDate: '2027-02-28' });
    const mistake = await ward.add({ Profile: null, ProfileId });
    await accepted(ward.change(mistake, { ProgramStatus }));
    await accepted(ward.send('DELETE', `${PATIENTS}/${mistake.DischargePatientId}`));
    expect((await ward.get(`${CALLS}/review`)).Calls).toMatchObject(
      Array(tasks).fill({
        DischargePatientId,
        CallType: 'Manual',
        Problem: expect.stringContaining('deleted'),
      }),
    );
    expect((await ward.jumpTo(DAY_2)).to).toEqual([]);
  },
);
