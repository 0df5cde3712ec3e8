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
const refusal = ({ status, body }) => `${status} ${body.Message}`;
const BINGO = ['0140 Bingo'];
const MONDAYS = { RRule: 'FREQ=WEEKLY;BYDAY=MO', StartDate: '2027-04-05', SendTime: '09:00' };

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

  test.each([
    ['its rule as it is', {}, []],
    ['another time', { SendTime: '10:00' }, []],
    ['another weekday', { RRule: 'FREQ=WEEKLY;BYDAY=TU' }, []],
    [
      'another weekday, dropping the moved date',
      { RRule: 'FREQ=WEEKLY;BYDAY=TU' },
      [{ Date: '2027-04-12', Choice: 'Drop' }],
    ],
    [
      'another weekday, sending both',
      { RRule: 'FREQ=WEEKLY;BYDAY=TU' },
      [{ Date: '2027-04-19', Choice: 'Both' }],
    ],
  ])(
    'names the dates that will go after a move and a deletion, for %s',
    async (_what, changes, ExceptionChoices) => {
      const id = await plan.create(MONDAYS);
      await accepted(plan.edit(id, { StartDate: '2027-04-14', SendTime: '15:00' }, '2027-04-12'));
      await accepted(admin().delete(plan.pathOf(id, '2027-04-19')));
      const asked = { ...MONDAYS, ...changes, ExceptionChoices };
      const { Dates } = (await admin().post('/api/v2/event/dates', { ...asked, EventId: id })).body;

      await accepted(plan.edit(id, asked));
      const calendar = (await plan.calendar('2027-04-01', '2027-06-30')).body;
      expect(Dates).toEqual(calendar.slice(0, 5).map(({ EventSendDate }) => EventSendDate));
      expect(Dates).not.toContain('2027-04-12T09:00:00');
    },
  );

  test('an edit into an emergency whose answer was lost is answered as done, and goes once', async () => {
    const id = await plan.create({ ...MONDAYS, RRule: null });
    const body = { ...(await plan.read(id)), IsEmergency: true };
    const edit = () => admin().put(plan.pathOf(id), body, { 'Idempotency-Key': 'lost-answer' });
    await accepted(edit());
    await Promise.all([outside.text(RELATIVE, 'Bingo'), outside.call(RELATIVE)]);
    expect(await edit()).toMatchObject({ status: 200, body: { IsEmergency: true, Version: 2 } });
    await outside.settled();
  });

  test('is scheduled from a template that has been deleted meanwhile', async () => {
    const [{ ID }] = (await admin().post('/api/v2/template', [{ Name: 'Bingo', ...text('Bingo') }])).body;
    await accepted(admin().delete(`/api/v2/template/${ID}`));
    await plan.create({ ...MONDAYS, TemplateID: ID });
    expect(await plan.jumpTo('2027-04-05T09:00-04:00')).toEqual(BINGO);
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
