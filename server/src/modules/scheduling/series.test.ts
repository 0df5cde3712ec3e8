import { addRelatives, eventually, portalForTests, watchOutsideWorld } from '../../testing';
import { accepted, openPlanner, type Planner, RELATIVE, text } from '../../testing/planner';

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
const refusal = ({ status, body }) => `${status} ${body.Message}`;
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

describe('a series', () => {
  beforeEach(async () => void (plan = await openPlanner(portal, outside, '2027-04-01T12:00-04:00')));

  test('is refused with its cause, and nothing is stored', async () => {
    for (const [fields, cause] of [
      [{ RRule: 'FREQ=WEEKLY;BYDAY=XX' }, /^400 BYDAY takes/],
      [{ RRule: 'FREQ=MINUTELY' }, /^400 .*once a day at most/],
      [{ RRule: 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30' }, /^400 .*never occurs: no day/],
      [{ RRule: 'FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=31;COUNT=3' }, /^400 .*never occurs: no day/],
      [{ RRule: 'FREQ=DAILY;UNTIL=20270405T125959Z' }, /^400 .*never occurs: it ends/],
      [{ RRule: 'FREQ=DAILY;BYHOUR=10' }, /^400 .*must agree/],
      [{ StartDate: '2027-04-01' }, /^400 .*in the future/],
      [{ RRule: null, StartDate: '2027-04-01', SendTime: '11:58' }, /^400 .*in the future/],
      [{ StartDate: '2101-01-01' }, /^400 .*2100/],
    ] as const)
      expect(refusal(await plan.post({ ...MONDAYS, ...fields }))).toMatch(cause);
    expect(await plan.agenda('2027-04-01', '2028-03-31')).toEqual([]);
    expect(refusal(await plan.calendar('2027-04-01', '2028-04-01'))).toMatch(/^400 .*366 days/);
    const dates = await admin().post('/api/v2/event/dates', {
      ...MONDAYS,
      RRule: 'FREQ=MONTHLY;BYDAY=2TU;COUNT=2',
    });
    expect(dates.body).toEqual({ Dates: ['2027-04-13T09:00:00', '2027-05-11T09:00:00'], HasMore: false });
  });

  test('when renamed, resends nothing, revives nothing and keeps its reports', async () => {
    const id = await plan.create(MONDAYS);
    await accepted(admin().delete(plan.pathOf(id, '2027-04-19')));
    expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(BINGO);
    expect(await at('2027-04-12T10:00-04:00')).toEqual(BINGO);
    await accepted(plan.edit(id, { Name: 'Lotto', SendTime: '10:30', ...text('Lotto') }));
    expect(await plan.jumpTo('2027-04-12T10:30-04:00')).toEqual([]);
    expect(await plan.jumpTo('2027-04-19T10:30-04:00')).toEqual([]);
    expect(await at('2027-04-26T10:30-04:00')).toEqual(['0140 Lotto']);
    expect(await plan.agenda('2027-04-01', '2027-04-30')).toEqual([
      '04-05T09:00 Bingo Started',
      '04-12T09:00 Bingo Started',
      '04-26T10:30 Lotto Started',
    ]);
    expect(await plan.read(id, '2027-04-05')).toMatchObject(text('Bingo'));
    const report = await admin().get(`/api/v2/reports/eventdetails/${id}/2027/04/05/sms`);
    expect(report.body).toMatchObject([{ Status: 'Delivered' }]);
    expect(refusal(await plan.edit(id, { StartDate: '2027-05-01' }, '2027-04-12'))).toMatch(
      /^409 .*been sent/,
    );
  });

  test('leaves an edited occurrence its own words, and gives a moved one the new words', async () => {
    const id = await plan.create({
      ...MONDAYS,
      RRule: 'FREQ=WEEKLY;COUNT=3',
      VoiceContent: { Content: 'Bingo' },
    });
    const stale = await plan.read(id);
    await accepted(plan.edit(id, { ...text('In the garden'), VoiceContent: null }, '2027-04-05'));
    await accepted(plan.edit(id, { StartDate: '2027-04-02', SendTime: '15:00' }, '2027-04-19'));
    const refused = await admin().put(plan.pathOf(id), { ...stale, Name: 'Stale' });
    expect([refused.status, refused.body.Current.Version]).toEqual([409, 3]);
    expect((await plan.edit(id, { Version: 1 }, '2027-04-12')).status).toBe(409);
    await accepted(plan.edit(id, { ...text('Lotto'), VoiceContent: null }));

    expect(await plan.jumpTo('2027-04-02T15:00-04:00')).toEqual(['0140 Lotto']);
    expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(['0140 In the garden']);
    expect(await plan.jumpTo('2027-04-12T09:00-04:00')).toEqual(['0140 Lotto']);
    expect(await at('2027-04-19T09:00-04:00')).toEqual([]);
    expect(await plan.read(id)).toMatchObject({ Status: 'Complete', LastOccurrenceDate: '2027-04-12' });
  });

  test('reaches a moved occurrence that is all that is left', async () => {
    const id = await plan.create({ ...MONDAYS, RRule: 'FREQ=WEEKLY;COUNT=1' });
    await accepted(plan.edit(id, { SendTime: '22:00' }, '2027-04-05'));
    expect(await at('2027-04-05T12:00-04:00')).toEqual([]);
    await accepted(plan.edit(id, text('Lotto')));
    expect(await plan.jumpTo('2027-04-05T22:00-04:00')).toEqual(['0140 Lotto']);
  });

  test.each(['nothing', 'profile', 'group', 'label'])(
    'gives a moved occurrence the new words and people, with %s deleted before the move',
    async (deleted) => {
      const [gone, other] = await addRelatives(admin(), {}, { MobilePhone: '6175550141' });
      const wing = (await accepted(admin().post('/api/v2/groups', { Name: 'Wing' }))).Id;
      const Labels = await accepted(admin().post('/api/v2/entitylabel', [{ Name: 'Games' }]));
      const id = await plan.create({
        ...MONDAYS,
        GroupIds: [wing],
        ProfileIds: [plan.relative, gone],
        Labels,
      });
      const path = {
        profile: `/api/v2/Profiles/${gone}`,
        group: `/api/v2/groups/${wing}?evenIfScheduled=true`,
        label: `/api/v2/entitylabel/${Labels[0].EntityLabelId}`,
      }[deleted];
      if (path) await accepted(admin().delete(path));

      await accepted(plan.edit(id, { SendTime: '10:00' }, '2027-04-05'));
      await accepted(plan.edit(id, { ...text('Lotto'), ProfileIds: [other] }));
      expect(await plan.jumpTo('2027-04-05T10:00-04:00')).toEqual(['0141 Lotto']);
    },
  );

  describe('that goes from Tuesdays to Wednesdays', () => {
    const WEDNESDAYS = { RRule: 'FREQ=WEEKLY;BYDAY=WE', StartDate: '2027-04-06', SendTime: '09:00' };
    const days = async () =>
      (await plan.agenda('2027-04-01', '2027-05-08')).map((line) => line.slice(0, 5)).join(' ');
    let id: number;
    beforeEach(async () => {
      id = await plan.create({ ...WEDNESDAYS, RRule: 'FREQ=WEEKLY;BYDAY=TU' });
      await accepted(plan.edit(id, text('Edited'), '2027-04-13'));
      await accepted(admin().delete(plan.pathOf(id, '2027-04-20')));
      await accepted(plan.edit(id, { StartDate: '2027-04-28' }, '2027-04-27'));
      await at('2027-04-06T09:00-04:00');
    });

    test('sends once a week by default, and its deleted week stays off through later changes', async () => {
      const asked = await accepted(admin().post(`${plan.pathOf(id)}/exceptions`, WEDNESDAYS));
      expect(asked.map(({ Date, Kind, Replaces }) => `${Date} ${Kind} ${Replaces}`)).toEqual([
        '2027-04-06 Sent 2027-04-07',
        '2027-04-13 Edited 2027-04-14',
        '2027-04-20 Deleted 2027-04-21',
        '2027-04-27 Moved 2027-04-28',
      ]);
      for (const [BYDAY, last] of [
        ['WE', '05-05'],
        ['FR', '05-07'],
        ['TU', '05-04'],
        ['WE', '05-05'],
      ]) {
        await accepted(plan.edit(id, { RRule: `FREQ=WEEKLY;BYDAY=${BYDAY}` }));
        await accepted(plan.edit(id, { Name: BYDAY }));
        expect(await days()).toBe(`04-06 04-13 04-28 ${last}`);
      }
      const sent = [];
      for (const day of ['04-07', '04-13', '04-14', '04-20', '04-21', '04-27', '04-28', '05-05'])
        for (const words of await plan.jumpTo(`2027-${day}T09:00-04:00`))
          sent.push(`${day} ${words.slice(5)}`);
      expect(sent).toEqual(['04-13 Edited', '04-28 Bingo', '05-05 Bingo']);
    });

    test('follows the choice for each date, and refuses one that cannot be followed', async () => {
      const choose = (choices: Record<string, string>) =>
        plan.edit(id, {
          ...WEDNESDAYS,
          ExceptionChoices: Object.entries(choices).map(([day, Choice]) => ({ Date: `2027-${day}`, Choice })),
        });
      expect(refusal(await choose({ '04-06': 'Drop' }))).toMatch(/^400 .*no unsent occurrence.*2027-04-06/);
      expect(refusal(await choose({ '04-15': 'Both' }))).toMatch(/^400 .*no occurrence.*2027-04-15/);
      await accepted(choose({ '04-06': 'Both', '04-13': 'Drop', '04-20': 'Both', '04-27': 'Keep' }));
      expect(await days()).toBe('04-06 04-07 04-14 04-21 04-28 05-05');
      expect(await plan.read(id, '2027-04-14')).toMatchObject(text('Bingo'));
    });
  });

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

  test("still sends today's message when its new time has passed today", async () => {
    const id = await plan.create({ RRule: 'FREQ=DAILY', StartDate: '2027-04-01', SendTime: '15:00' });
    await accepted(plan.edit(id, { SendTime: '08:00' }));
    expect(await plan.jumpTo('2027-04-01T15:00-04:00')).toEqual(BINGO);
    expect(await plan.jumpTo('2027-04-02T08:00-04:00')).toEqual(BINGO);
    expect(await plan.jumpTo('2027-04-02T15:00-04:00')).toEqual([]);
  });

  test('stops, starts again without catching up, and keeps its history when deleted', async () => {
    const id = await plan.create(MONDAYS);
    await accepted(admin().put(`${plan.pathOf(id)}/stopseries`, { StopDate: '2027-04-12' }));
    expect(refusal(await plan.edit(id, { StartDate: '2027-04-13' }, '2027-04-05'))).toMatch(/^400 .*stopped/);
    expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(BINGO);
    expect(await at('2027-04-12T09:30-04:00')).toEqual([]);
    expect(await accepted(plan.edit(id, { Name: 'Lotto' }))).toMatchObject({ Status: 'Stopped' });
    expect(await accepted(plan.edit(id, { StopDateLocal: null }))).toMatchObject({
      NextSendDate: '2027-04-19T09:00:00',
    });
    expect(await at('2027-04-19T09:00-04:00')).toEqual(BINGO);
    await accepted(plan.edit(id, text('Edited'), '2027-05-03'));
    await accepted(admin().delete(plan.pathOf(id)));
    expect(await at('2027-05-03T09:00-04:00')).toEqual([]);
    expect(await plan.agenda('2027-04-01', '2027-06-01')).toEqual([
      '04-05T09:00 Bingo Started',
      '04-19T09:00 Lotto Started',
    ]);
    expect((await admin().get(plan.pathOf(id))).status).toBe(404);
  });

  test('that became a single event keeps its edited occurrence when that single one is deleted', async () => {
    const id = await plan.create(MONDAYS);
    await accepted(plan.edit(id, text('Edited'), '2027-04-12'));
    await accepted(plan.edit(id, { SendMode: 'Once' }));
    await accepted(admin().delete(plan.pathOf(id, '2027-04-05')));
    expect(await plan.agenda('2027-04-01', '2027-06-01')).toEqual(['04-12T09:00 Bingo Scheduled']);
  });

  test('that became a single event cannot become an emergency, which its moved occurrence would repeat', async () => {
    const id = await plan.create(MONDAYS);
    await accepted(plan.edit(id, { SendTime: '10:00' }, '2027-04-12'));
    await accepted(plan.edit(id, { SendMode: 'Once' }));
    const answer = await plan.edit(id, { IsEmergency: true, ...text('Fire') });
    expect(refusal(answer)).toMatch(/^400 .*as a new message/);
    expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(BINGO);
    expect(await plan.jumpTo('2027-04-12T10:00-04:00')).toEqual(BINGO);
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

  test('or one edited occurrence of it is named when its group is to be deleted', async () => {
    const [wing, choir] = [
      (await accepted(admin().post('/api/v2/groups', { Name: 'Wing' }))).Id,
      (await accepted(admin().post('/api/v2/groups', { Name: 'Choir' }))).Id,
    ];
    const id = await plan.create({ ...MONDAYS, GroupIds: [wing] });
    await accepted(plan.edit(id, { GroupIds: [choir] }, '2027-05-03'));
    const remove = (group: number) => admin().delete(`/api/v2/groups/${group}`);
    for (const group of [wing, choir])
      expect(await remove(group)).toMatchObject({ status: 409, body: { Events: ['Bingo'] } });
    await accepted(admin().delete(plan.pathOf(id, '2027-05-03')));
    await accepted(remove(choir));
  });
});

test('lists and the calendar show what their filters ask for', async () => {
  plan = await openPlanner(portal, outside, '2027-04-01T12:00-04:00');
  const [nurse] = await addRelatives(admin(), { UserType: 'Staff', MobilePhone: '6175550143' });
  await plan.create({ ...MONDAYS, Name: 'Café hour' });
  await plan.create({
    Name: 'Audit',
    StartDate: '2027-04-06',
    SendTime: '23:59',
    GroupIds: [],
    ProfileIds: [nurse],
  });
  await plan.create({ Name: 'Birthdays', EventType: 'lifedate', AutomaticDate: 'LD1', SendTime: '09:00' });
  await plan.create({ Name: 'Done', SendNow: true });
  await outside.text(RELATIVE, 'Bingo');
  await eventually(async () =>
    expect((await plan.calendar('2027-04-01', '2027-04-01')).body).toMatchObject([{ People: 1, Reached: 1 }]),
  );

  const names = async (query: string) =>
    (await accepted(admin().get(`/api/v2/event${query}`))).Events.map(({ Name }) => Name);
  expect(await names('')).toEqual(['Birthdays', 'Café hour', 'Audit', 'Done']);
  expect(await names('?statusType=Completed')).toEqual(['Done']);
  expect(await names('?search=CAFE')).toEqual(['Café hour']);
  expect(await names('?filterType=EventType&filterValue=Announcements&statusType=Active')).toEqual([
    'Café hour',
    'Audit',
  ]);
  expect(await names('?sortField=Name&sortDirection=descending&perpage=3&page=2')).toEqual(['Audit']);
  expect(await names('?sortField=StartDate')).toEqual(['Birthdays', 'Done', 'Café hour', 'Audit']);
  expect(await names('?sortField=Status&sortDirection=desc&perpage=1')).toEqual(['Done']);
  expect(await names('/type/automatic')).toEqual(['Birthdays']);

  const shown = async (filter) =>
    (await plan.agenda('2027-04-01', '2027-04-12', filter)).map((line) => line.split(' ')[1]);
  expect(await shown({})).toEqual(['Done', 'Café', 'Audit', 'Café']);
  expect(await shown({ GroupIds: [plan.family] })).toEqual(['Done', 'Café', 'Café']);
  expect(await shown({ ProfileIds: [plan.relative] })).toEqual(['Done', 'Café', 'Café']);
  expect(await shown({ ProfileIds: [nurse] })).toEqual(['Audit']);
});
