import { addRelatives, portalForTests, watchOutsideWorld } from '../../testing';
import { accepted, openPlanner, type Planner, text } from '../../testing/planner';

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
const refusal = ({ status, body }) => `${status} ${body.Message}`;
const BINGO = ['0140 Bingo'];
const MONDAYS = { RRule: 'FREQ=WEEKLY;BYDAY=MO', StartDate: '2027-04-05', SendTime: '09:00' };

describe('a series that is under way', () => {
  beforeEach(async () => void (plan = await openPlanner(portal, outside, '2027-04-01T12:00-04:00')));

  describe('whose texts are held for the night', () => {
    const NIGHTS = { RRule: 'FREQ=DAILY', StartDate: '2027-04-05', SendTime: '22:00' };
    const waiting = async (id: number, query = '') =>
      (await accepted(admin().get(`${plan.pathOf(id)}/waiting${query}`))).KeptBack;
    const stop = (id: number, StopDate?: string, call = 'stopseries') =>
      admin().put(`${plan.pathOf(id)}/${call}`, { StopDate });
    beforeEach(() =>
      accepted(admin().put('/api/v2/settings/messages', { QuietBeginTime: '21:00', QuietEndTime: '08:00' })),
    );

    test('keeps them back however it is ended, and says how many before and after', async () => {
      await addRelatives(admin(), { MobilePhone: '6175550141', LifeDate1: '1950-04-05' });
      const birthdays = { EventType: 'lifedate', AutomaticDate: 'LD1', SendTime: '22:00' };
      const once = { ...NIGHTS, RRule: null };
      const ways = [
        [NIGHTS, '', 2, (id) => stop(id)],
        [NIGHTS, '?stopDate=2027-04-06', 2, (id) => stop(id, '2027-04-06')],
        [NIGHTS, '', 2, (id) => admin().delete(plan.pathOf(id))],
        [NIGHTS, '?date=2027-04-05', 2, (id) => admin().delete(plan.pathOf(id, '2027-04-05'))],
        [once, '', 2, (id) => admin().delete(plan.pathOf(id))],
        [birthdays, '', 1, (id) => stop(id, undefined, 'stopdate')],
      ] as const;
      const ids = [];
      for (const [fields] of ways) ids.push(await plan.create(fields));
      const edited = await plan.create(NIGHTS);
      await plan.jumpTo('2027-04-04T22:00-04:00');
      expect(await at('2027-04-05T22:00-04:00')).toEqual([]);

      for (const [index, [, query, count, end]] of ways.entries()) {
        const id = ids[index];
        expect(await waiting(id, query)).toBe(count);
        const { status, body } = await end(id);
        expect(status === 204 || body.KeptBack === count).toBe(true);
        expect((await portal.audit(plan.account.id)).at(-1).details.keptBack).toBe(count);
        expect([await waiting(id), (await plan.read(id, '2027-04-05')).Progress]).toEqual([0, 'Cancelled']);
      }
      await accepted(plan.edit(edited, { StopDateLocal: '2027-04-05' }));
      expect(await plan.jumpTo('2027-04-06T08:00-04:00')).toEqual([]);
    });

    test('still sends them when it stops later, or loses another date', async () => {
      const id = await plan.create(NIGHTS);
      await at('2027-04-05T22:00-04:00');
      expect([await waiting(id, '?stopDate=2027-04-08'), await waiting(id, '?date=2027-04-06')]).toEqual([
        0, 0,
      ]);
      expect((await accepted(stop(id, '2027-04-08'))).KeptBack).toBe(0);
      expect((await admin().delete(plan.pathOf(id, '2027-04-06'))).status).toBe(204);
      expect(await at('2027-04-06T08:00-04:00')).toEqual(BINGO);
      expect(refusal(await admin().delete(plan.pathOf(id, '2027-04-05')))).toMatch(/^409 .*been sent/);
    });

    test('keeps back those of a resend too', async () => {
      await addRelatives(admin(), { LandLine: '6175550150' });
      const id = await plan.create(MONDAYS);
      expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(BINGO);
      await at('2027-04-05T22:00-04:00');
      const again = await accepted(
        admin().post(`${plan.pathOf(id, '2027-04-05')}/resend`, { Channels: ['Voice'] }),
      );
      expect([await waiting(id), (await accepted(stop(id))).KeptBack]).toEqual([1, 1]);
      await at('2027-04-06T08:00-04:00');
      expect((await plan.read(id, '2027-04-05')).Progress).toBe('Complete');
      expect((await plan.read(again.EventId)).Progress).toBe('Cancelled');
    });
  });

  test('has one progress in the list, the calendar, the results and the log, and says when it last left', async () => {
    await accepted(
      admin().put('/api/v2/settings/messages', { QuietBeginTime: '21:00', QuietEndTime: '08:00' }),
    );
    const stateOf = async (id: number, date: string) => {
      const range = { '@startDate': '2027-04-01', '@endDate': '2027-04-30' };
      const { Name, Progress, LastSendDate } = await plan.read(id);
      const log = await accepted(
        admin().post('/api/v2/report', { ReportName: 'EventLog', Parameters: range }),
      );
      const entries = await accepted(plan.calendar('2027-04-01', '2027-04-30'));
      const words = [
        Progress,
        (await plan.read(id, date)).Progress,
        entries.find(({ EventId }) => EventId === id).Progress,
        (await accepted(admin().get(`${plan.pathOf(id)}/summary/${date}`)))[0].Status,
        (await accepted(admin().get(`${plan.pathOf(id)}/proof/${date}`))).Status,
        log.Results.find((row) => row.Name === Name).Status,
      ];
      return [...new Set(words), LastSendDate?.slice(5, 16)];
    };
    const cancelled = await plan.create({ Name: 'Off', StartDate: '2027-04-20', SendTime: '09:00' });
    const held = await plan.create({ Name: 'Late', StartDate: '2027-04-20', SendTime: '23:50' });
    const moved = await plan.create({
      RRule: 'FREQ=WEEKLY;COUNT=1',
      StartDate: '2027-04-23',
      SendTime: '09:00',
    });
    await accepted(admin().post(`${plan.pathOf(cancelled, '2027-04-20')}/cancel`));
    await accepted(plan.edit(moved, { StartDate: '2027-04-21' }, '2027-04-23'));
    expect(await stateOf(cancelled, '2027-04-20')).toEqual(['Cancelled', undefined]);

    await at('2027-04-20T23:50-04:00');
    expect(await stateOf(held, '2027-04-20')).toEqual(['Sending', undefined]);
    expect((await plan.read(held)).Status).toBe('Active');
    expect(await at('2027-04-21T09:00-04:00')).toEqual([...BINGO, ...BINGO]);
    expect(await stateOf(held, '2027-04-20')).toEqual(['Complete', '04-21T09:00']);
    expect(await stateOf(moved, '2027-04-23')).toEqual(['Complete', '04-21T09:00']);
    expect(await stateOf(cancelled, '2027-04-20')).toEqual(['Cancelled', undefined]);
  });

  test('edited as it is being sent, changes all of that occurrence or none of it', async () => {
    const [one, two] = await addRelatives(
      admin(),
      { MobilePhone: '6175550141' },
      { MobilePhone: '6175550142' },
    );
    const versions = [
      { ...text('Old'), GroupIds: [], ProfileIds: [plan.relative, one] },
      { ...text('New'), GroupIds: [], ProfileIds: [one, two] },
    ];
    const ids = [];
    for (let n = 0; n < 8; n++) {
      const id = await plan.create({
        ...MONDAYS,
        StartDate: '2027-04-01',
        RRule: 'FREQ=DAILY',
        SendTime: `12:1${n}`,
        ...versions[0],
      });
      ids.push(id);
    }
    for (const [n, id] of ids.entries()) {
      // Both kinds of edit, each arriving a little later in the send than the last.
      const date = n % 2 ? '2027-04-01' : undefined;
      const body = { ...(await plan.read(id, date)), ...versions[1] };
      const sent = plan.jumpTo(`2027-04-01T12:1${n}-04:00`);
      for (let wait = 0; wait < n >> 1; wait++) await plan.read(id);
      const { status } = await admin().put(plan.pathOf(id, date), body);
      const texts = await sent;
      const { Content } = (await plan.read(id, '2027-04-01')).SMSContent;
      expect(texts).toEqual(Content === 'New' ? ['0141 New', '0142 New'] : ['0140 Old', '0141 Old']);
      expect(status).toBe(date && Content === 'Old' ? 409 : 200);
    }
  });
});
