import { addRelatives, broadcast, eventually, mail, portalForTests } from '../../testing';
import { accepted, text } from '../../testing/planner';
import { changeSettings } from '../../testing/staff-calls';
import { keepPrivate } from '../conversations';

const portal = portalForTests({ hasSecondWorker: true });
const SCHEDULED = '/api/v2/reports/scheduled';
const inAccount = (id, work) => portal.context.database.asAccount(id, work);

test("compliance counts from the account's day, without unlabeled dates or the archived", async () => {
  // It is still the 9th in New York.
  portal.clock.jumpTo('2041-01-10T03:00Z');
  const { id, admin } = await portal.addAccount();
  await changeSettings(admin, { ComplianceDateLabels: ['', 'TB test', '', '', '', '', '', ''] });
  const days = ['01-01', '01-08', '01-09', '02-08', '02-09', '04-09', '04-10'];
  const [archived] = await addRelatives(
    admin,
    ...days.map((day) => ({
      UserType: 'Staff',
      ComplianceDate1: '2041-01-01',
      ComplianceDate2: `2041-${day}`,
    })),
  );
  await accepted(admin.post(`/api/v2/Profiles/${archived}/archive`, { Reason: 'MovedOut' }));

  const { Results } = await accepted(admin.post('/api/v2/report', { ReportName: 'ComplianceDashboard' }));
  expect(Results.map((row) => `${row.Label} ${row.DaysLeft} ${row.Status}`)).toEqual([
    'TB test -1 Overdue',
    'TB test 0 Due within 30 days',
    'TB test 30 Due within 30 days',
    'TB test 31 Due in 31 to 60 days',
    'TB test 90 Due in 61 to 90 days',
  ]);
  const reader = await portal.addUser(id, { permissions: ['Reports:93'] });
  expect(Results).toMatchObject((await accepted(reader.get('/api/v2/reports/compliance'))).Dates);
});

test('history and failing contacts tell each reader what they may know', async () => {
  portal.clock.jumpTo('2041-02-10T17:00Z');
  const { id, line, admin } = await portal.addAccount();
  const [OFF, UNKNOWN] = ['6175550181', '6175550182'];
  const [ann, , cy] = await addRelatives(
    admin,
    { FirstName: 'Ann', MobilePhone: OFF, Email: 'ann@example.org' },
    { FirstName: 'Bo', MobilePhone: OFF },
    { FirstName: 'Cy', MobilePhone: UNKNOWN },
  );
  const permissions = ['Calendar:Read', 'Profiles:Read'];
  const viewer = await portal.addUser(id, { permissions });
  const desk = await portal.addUser(id, { permissions: [...permissions, 'Inbox:Read'] });
  const history = (user, who = ann, query = '') => user.get(`/api/v2/Profiles/${who}/deliveries${query}`);
  const failing = async (user = admin) =>
    (await accepted(user.get('/api/v2/reports/failing')))
      .map((row) => `${row.FirstName} ${row.Failures}`)
      .sort();
  const settle = (count) =>
    eventually(async () => {
      const { Entries } = await accepted(history(admin));
      expect(Entries.filter(({ Status }) => Status === 'Failed')).toHaveLength(count);
    });
  const textAnn = (Content) =>
    accepted(admin.post('/api/v2/Inbox/Message/Send', { SentFrom: line, RecipientNumber: OFF, Content }));

  portal.sandbox.failNumber(`+1${OFF}`, 30003);
  portal.sandbox.failNumber(`+1${UNKNOWN}`, 30005);
  const sent = await broadcast(admin, {
    ...text('Storm'),
    EmailContent: mail('<h1>Hi $$FirstName$$</h1><table><tr><td>Room 1</td><td>2 PM</td></tr></table>'),
  });
  await sent.finished();
  await settle(1);
  await eventually(async () => expect(await failing()).toEqual(['Cy 1']));
  await textAnn('Call us');
  await settle(2);
  expect([await failing(), await failing(viewer)]).toEqual([['Ann 2', 'Bo 2', 'Cy 1'], ['Cy 1']]);
  expect(
    await accepted(admin.get('/api/v2/reports/failing/search?search=555-0181&page=2&perpage=1')),
  ).toMatchObject({
    Contacts: [{ FirstName: 'Bo', Failures: 2 }],
    Pagination: { TotalItems: 2 },
  });

  await inAccount(id, async (tx) => {
    const { occurrence_id } = await tx
      .selectFrom('delivery')
      .select('occurrence_id')
      .orderBy('position')
      .executeTakeFirst();
    const told = { occurrence_id, profile_id: ann, way: 'InPerson', note: 'At lunch', told_by: 'Nadia' };
    await tx
      .insertInto('hand_notice')
      .values([told, { ...told, withdrawn_by: 'Nadia' }])
      .execute();
  });
  const { Entries, Pagination } = await accepted(history(viewer));
  expect(Pagination.TotalItems).toBe(3);
  const Occurrence = { EventId: sent.event.ID, Date: '2041-02-10' };
  expect(Entries[0]).toMatchObject({ Name: 'News', Outcome: 'Told in person', By: 'Nadia', Occurrence });
  expect(Entries.map((entry) => `${entry.Outcome}: ${entry.Text}`)).toEqual(
    expect.arrayContaining([
      'E-mail accepted by the mail server (sandbox): Hi Ann\n\nRoom 1\n\n2 PM',
      'Text failed (sandbox): Test House: Storm\nReply STOP to opt out.',
    ]),
  );
  expect((await accepted(history(viewer, ann, '?page=2&perpage=2'))).Entries).toEqual([Entries[2]]);

  const whoSees = (words) =>
    Promise.all(
      [viewer, desk, admin].map(async (user) =>
        JSON.stringify(await accepted(history(user))).includes(words),
      ),
    );
  expect(await whoSees('Call us')).toEqual([false, true, true]);
  const change = (columns) =>
    inAccount(id, (tx) =>
      tx.updateTable('delivery').set(columns).where('body', 'like', '%Call us%').execute(),
    );
  await change({ purpose: 'FollowUp', privacy: 'Always', survey_call_id: 1, request_key: null });
  expect([await whoSees('Call us'), await failing(desk)]).toEqual([[false, false, true], ['Cy 1']]);
  await change({ purpose: 'Inbox', privacy: 'WithThread', survey_call_id: null, request_key: '1' });
  await inAccount(id, (tx) => keepPrivate(tx, OFF));
  expect([await whoSees('Call us'), await failing(desk)]).toEqual([[false, false, true], ['Cy 1']]);

  portal.sandbox.failNumber(`+1${OFF}`, null);
  await textAnn('Better?');
  await eventually(async () => expect(await failing()).toEqual(['Cy 1']));
  await inAccount(id, (tx) =>
    tx.updateTable('profile').set({ is_on_roster: false }).where('id', '=', cy).execute(),
  );
  expect([await failing(), (await history(desk, cy)).status, (await history(admin, cy)).status]).toEqual([
    [],
    404,
    200,
  ]);
});

test('a schedule mails one link to each who may still run its report, for the period just ended', async () => {
  portal.clock.jumpTo('2041-03-05T17:00Z');
  const { id, admin } = await portal.addAccount();
  const rights = { permissions: ['Reports:93'], roles: ['DischargedPatients'] };
  const [nurse, leaver] = [await portal.addUser(id, rights), await portal.addUser(id, rights)];
  const clerk = await portal.addUser(id, { permissions: ['Reports:93'] });
  const { Users } = await accepted(admin.get(SCHEDULED));
  const idOf = ({ userName }) => Users.find(({ Email }) => Email === userName).Id;
  const form = {
    ReportName: 'DischargedPatientsByStatus',
    Frequency: 'Weekly',
    Day: 1,
    SendTime: '07:00',
    UserIds: [nurse, leaver].map(idOf),
  };
  const post = (changes = {}, user = admin) =>
    user.post(SCHEDULED, { ...form, ...changes }, { 'idempotency-key': 'one' });

  for (const bad of [{ UserIds: [idOf(clerk)] }, { UserIds: [1] }, { UserIds: [] }, { Day: 7 }])
    expect((await post(bad)).status).toBe(400);
  expect((await post({}, clerk)).status).toBe(403);
  const made = await accepted(post());
  expect(made.NextAt).toBe('2041-03-11T11:00:00.000Z');
  expect([(await post()).body.Id, (await post({ Day: 2 })).status]).toEqual([made.Id, 409]);
  const path = `${SCHEDULED}/${made.Id}`;
  expect([(await clerk.get(SCHEDULED)).body.Schedules, (await clerk.delete(path)).status]).toEqual([[], 404]);
  await accepted(admin.put(path, { ...made, SendTime: '08:00' }));
  expect((await admin.put(path, made)).status).toBe(409);

  await inAccount(id, (tx) =>
    tx.updateTable('membership').set({ roles: [] }).where('user_id', '=', idOf(leaver)).execute(),
  );
  const mails = () => portal.sandbox.mails.filter(({ subject }) => subject.includes('by Status'));
  async function jumpTo(time, count) {
    portal.clock.jumpTo(time);
    await eventually(() => {
      portal.wakeWorkers();
      expect(mails()).toHaveLength(count);
    });
  }
  await jumpTo('2041-03-11T12:00Z', 1);
  // Two Mondays pass at once.
  await jumpTo('2041-03-26T12:00Z', 2);
  const again = await portal.signIn(admin.userName);
  expect((await again.get(SCHEDULED)).body.Schedules).toMatchObject([
    { LeftOut: 1, NextAt: '2041-04-01T12:00:00.000Z' },
  ]);
  await accepted(again.delete(path));

  const routeOf = ({ html }) => new URL(/href="([^"]+)"/.exec(html)[1]).searchParams.get('route');
  expect(mails().map((sent) => `${sent.to} ${routeOf(sent)}`)).toEqual(
    ['start=2041-03-04&end=2041-03-10', 'start=2041-03-18&end=2041-03-24'].map(
      (period) => `${nurse.userName} /reports?report=DischargedPatientsByStatus&context=Account&${period}`,
    ),
  );
  const actions = (await portal.audit(id)).flatMap(
    ({ action }) => /^scheduledReport\.(.*)/.exec(action)?.[1] ?? [],
  );
  expect(actions).toEqual(['created', 'updated', 'mailed', 'mailed', 'deleted']);
});

test('a schedule keeps its day and time when the account moves to another zone', async () => {
  portal.clock.jumpTo('2041-05-15T17:00Z');
  const { admin } = await portal.addAccount();
  const [{ Id }] = (await accepted(admin.get(SCHEDULED))).Users;
  const form = { ReportName: 'EventLog', Frequency: 'Monthly', Day: 1, SendTime: '01:00', UserIds: [Id] };
  await accepted(admin.post(SCHEDULED, form));
  await changeSettings(admin, { TimeZone: 'America/Los_Angeles' });
  expect((await accepted(admin.get(SCHEDULED))).Schedules).toMatchObject([
    { NextAt: '2041-06-01T08:00:00.000Z' },
  ]);
});

test('the link of a scheduled Enterprise report covers the organization', async () => {
  portal.clock.jumpTo('2041-07-15T17:00Z');
  const { admin } = await portal.addAccount();
  const [{ Id }] = (await accepted(admin.get(SCHEDULED))).Users;
  const form = { ReportName: 'EnterpriseSummary', Frequency: 'Daily', SendTime: '07:00', UserIds: [Id] };
  await accepted(admin.post(SCHEDULED, form));
  portal.clock.jumpTo('2041-07-16T11:00Z');
  const { html } = await eventually(() => {
    portal.wakeWorkers();
    const sent = portal.sandbox.mails.filter(({ subject }) => subject.includes('Enterprise Summary'));
    expect(sent).toHaveLength(1);
    return sent[0];
  });
  expect(new URL(/href="([^"]+)"/.exec(html)[1]).searchParams.get('route')).toBe(
    '/reports?report=EnterpriseSummary&context=Organization&start=2041-07-15&end=2041-07-15',
  );
});
