import { portalForTests, watchOutsideWorld } from '../../testing';
import { accepted, openPlanner, type Planner } from '../../testing/planner';

const portal = portalForTests({ hasSecondWorker: true });
const outside = watchOutsideWorld(portal);
let plan: Planner;
const admin = () => plan.account.admin;

/** Jumps, and has the Admin signed in afterwards. */
async function at(time: string) {
  const texts = await plan.jumpTo(time);
  await plan.signIn();
  return texts;
}
const utcOf = async (id: number, date: string) => (await plan.read(id, date)).SendDateTimeUtc.slice(5, 16);
const BINGO = ['0140 Bingo'];
const MONDAYS = { RRule: 'FREQ=WEEKLY;BYDAY=MO', StartDate: '2027-04-05', SendTime: '09:00' };

describe('the wall clock', () => {
  beforeEach(async () => void (plan = await openPlanner(portal, outside, '2027-03-01T12:00Z')));

  test('Sundays at 10:00 stay at 10:00 when the clocks go forward', async () => {
    expect(new Date().getTimezoneOffset()).toBeLessThan(0);
    const id = await plan.create({ RRule: 'FREQ=WEEKLY', StartDate: '2027-03-07', SendTime: '10:00' });
    expect([await utcOf(id, '2027-03-07'), await utcOf(id, '2027-03-14')]).toEqual([
      '03-07T15:00',
      '03-14T14:00',
    ]);
    expect(await plan.jumpTo('2027-03-07T14:59Z')).toEqual([]);
    expect(await plan.jumpTo('2027-03-07T15:00Z')).toEqual(BINGO);
    expect(await plan.jumpTo('2027-03-14T13:59Z')).toEqual([]);
    expect(await plan.jumpTo('2027-03-14T14:00Z')).toEqual(BINGO);
  });

  test('a skipped 02:30 goes at 03:30, and a repeated 01:30 goes once', async () => {
    await plan.create({ RRule: 'FREQ=DAILY;COUNT=3', StartDate: '2027-03-13', SendTime: '02:30' });
    await plan.create({ RRule: 'FREQ=DAILY', StartDate: '2027-11-06', SendTime: '01:30' });
    const sentAt = [];
    for (const time of '03-13T07:30 03-14T07:29 03-14T07:30 03-15T06:30 11-06T05:30 11-07T05:29 11-07T05:30 11-07T06:30 11-08T06:29 11-08T06:30'.split(
      ' ',
    ))
      sentAt.push(...(await plan.jumpTo(`2027-${time}Z`)).map(() => time));
    expect(sentAt).toEqual([
      '03-13T07:30',
      '03-14T07:30',
      '03-15T06:30',
      '11-06T05:30',
      '11-07T05:30',
      '11-08T06:30',
    ]);
  });

  test('an 08:00 reminder is missed when the server returns at 13:00, and its series goes on', async () => {
    await plan.create({ RRule: 'FREQ=DAILY', StartDate: '2027-03-02', SendTime: '08:00' });
    await portal.restart({}, () => portal.clock.jumpTo('2027-03-03T13:00-05:00'));
    const notice = await outside.mail(admin().userName, 'A message was not sent');
    expect(JSON.stringify(notice)).toContain('1 more of its dates');
    expect(await at('2027-03-04T09:59-05:00')).toEqual(BINGO);
    expect(await plan.agenda('2027-03-01', '2027-03-05')).toEqual([
      '03-02T08:00 Bingo Missed',
      '03-03T08:00 Bingo Missed',
      '03-04T08:00 Bingo Started',
      '03-05T08:00 Bingo Scheduled',
    ]);
  });

  test('a change of time zone keeps the time of day of the waiting, the moved and the later ones', async () => {
    const id = await plan.create(MONDAYS);
    await accepted(plan.edit(id, { SendTime: '11:00' }, '2027-04-19'));
    const settings = '/api/v2/settings/account';
    await accepted(
      admin().put(settings, { ...(await admin().get(settings)).body, TimeZone: 'America/Los_Angeles' }),
    );
    expect(await utcOf(id, '2027-04-19')).toBe('04-19T18:00');
    expect(await plan.jumpTo('2027-04-05T15:59Z')).toEqual([]);
    expect(await at('2027-04-05T16:00Z')).toEqual(BINGO);
    expect(await utcOf(id, '2027-04-12')).toBe('04-12T16:00');
  });
});
