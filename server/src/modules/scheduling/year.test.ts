import { addDays } from '../../core/wall-clock';
import { addRelatives, groupId, portalForTests, watchOutsideWorld } from '../../testing';
import { accepted, openPlanner, text } from '../../testing/planner';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);

const person = (UserType: string, end: string, fields: object) => ({
  UserType,
  MobilePhone: `617555${end}`,
  ...fields,
});
const BIRTHDAYS = {
  Name: 'Birthdays',
  EventType: 'lifedate',
  AutomaticDate: 'LD1',
  SendTime: '09:00',
  ...text('Happy birthday'),
};

test('a year sends exactly its weekly messages, birthdays and reminders, across restarts and with two workers', async () => {
  const plan = await openPlanner(portal, outside, '2027-01-01T08:00-05:00');
  const { admin } = plan.account;
  const [, , , , gone] = await addRelatives(
    admin,
    person('Member', '0151', { LifeDate1: '1940-02-29' }),
    person('Member', '0152', { LifeDate1: '1938-03-14' }),
    person('Member', '0153', { LifeDate1: '1945-03-14', LifeDate2: '1970-06-20' }),
    person('Member', '0154', { LifeDate1: '1936-12-31' }),
    person('Member', '0155', { LifeDate1: '1941-05-03' }),
    person('Staff', '0161', {
      LifeDate1: '1990-05-03',
      ComplianceDate3: '2027-11-07',
      ComplianceDate4: '2027-06-01',
    }),
    person('Staff', '0162', { ComplianceDate3: '2027-02-01' }),
  );
  await accepted(admin.post(`/api/v2/Profiles/${gone}/archive`, { Reason: 'Deceased' }));
  await plan.create({ RRule: 'FREQ=WEEKLY;BYDAY=MO', StartDate: '2027-01-04', SendTime: '09:00' });
  await plan.create({ ...BIRTHDAYS, GroupIds: [await groupId(admin, 'Seniors')] });
  await plan.create({
    ...{ Name: 'Licence', EventType: 'compliance', AutomaticDate: 'CD3', SendTime: '09:00' },
    ...{ GroupIds: [await groupId(admin, 'Staff')], ...text('Expires $$Date$$') },
  });

  const expected = [
    ...Array.from({ length: 52 }, (_, week) => `${addDays('2027-01-04', week * 7).slice(5)} 0140 Bingo`),
    ...['02-28 0151', '03-14 0152', '03-14 0153', '12-31 0154'].map((one) => `${one} Happy birthday`),
    ...['08-09', '09-08', '10-08', '11-07'].map((day) => `${day} 0161 Expires 11/7/2027`),
    ...['01-02', '02-01'].map((day) => `${day} 0162 Expires 2/1/2027`),
  ].sort();
  const days = [...new Set(expected.map((line) => line.slice(0, 5)))];
  const sent = [];
  // A message on any other day would come with these, or be marked missed and mailed to the Admin.
  for (const day of days) {
    const nine = `2027-${day}T09:00${day >= '03-14' && day < '11-07' ? '-04:00' : '-05:00'}`;
    if (day === '08-09') await portal.restart();
    sent.push(...(await plan.jumpTo(nine)).map((line) => `${day} ${line}`));
    if (day === '03-14' || day === '11-07') await portal.restart();
  }
  expect(sent).toEqual(expected);

  await plan.signIn();
  const year = await plan.agenda('2027-01-01', '2027-12-31');
  expect(year).toHaveLength(61);
  expect(year.filter((line) => !/T09:00 \w+ Started$/.test(line))).toEqual([]);
}, 180_000);

test('an automatic event follows the profiles as they are on the day, and greets nobody twice', async () => {
  const plan = await openPlanner(portal, outside, '2028-02-27T12:00-05:00');
  const admin = () => plan.account.admin;
  const [, leaving] = await addRelatives(
    admin(),
    person('Family', '0171', { FirstName: 'Lea', LifeDate1: '1960-02-29' }),
    person('Family', '0172', { LifeDate1: '1961-03-01' }),
  );
  const id = await plan.create(BIRTHDAYS);
  const matches = await admin().post('/api/v2/event/matches', {
    AutomaticDate: 'LD1',
    GroupIds: [plan.family],
  });
  expect(matches.body).toMatchObject({
    Members: 3,
    WithDate: 2,
    Days: [{ Date: '2028-02-29', Names: ['Lea Example'] }, { Date: '2028-03-01' }],
  });
  await accepted(admin().post(`/api/v2/Profiles/${leaving}/archive`, { Reason: 'MovedOut' }));
  expect(await plan.agenda('2028-02-27', '2028-03-31')).toEqual(['02-29T09:00 Birthdays Scheduled']);
  expect(await plan.agenda('2029-02-01', '2029-03-31')).toEqual(['02-28T09:00 Birthdays Scheduled']);

  expect(await plan.jumpTo('2028-02-28T09:00-05:00')).toEqual([]);
  expect(await plan.jumpTo('2028-02-29T09:00-05:00')).toEqual(['0171 Happy birthday']);
  await plan.signIn();
  await accepted(plan.edit(id, { SendTime: '10:00' }));
  expect(await plan.jumpTo('2028-02-29T10:00-05:00')).toEqual([]);
  expect(await plan.jumpTo('2028-03-01T10:00-05:00')).toEqual([]);
});
