import { readFileSync } from 'node:fs';
import { sql } from 'kysely';
import readExcelFile from 'read-excel-file/node';
import { addRelatives, broadcast, eventually, groupId, mail, portalForTests } from '../../../testing';
import { accepted, text } from '../../../testing/planner';

const portal = portalForTests();

/** A workbook's sheets by name, each as rows keyed by their headings. */
async function download({ token }, path: string) {
  const response = await fetch(portal.url + path, { headers: { authorization: `Bearer ${token}` } });
  expect(response.status).toBe(200);
  const sheets = await readExcelFile(Buffer.from(await response.arrayBuffer()));
  const keyed = sheets.map(({ sheet, data: [headings, ...rows] }) => [
    sheet,
    rows.map((row) => Object.fromEntries(headings.map((heading, index) => [heading, row[index]]))),
  ]);
  return { disposition: response.headers.get('content-disposition'), sheets: Object.fromEntries(keyed) };
}

const pathsOf = ({ ID, StartDate }) => ({
  results: `/api/v2/reports/eventsummary/export/${ID}/${StartDate.replaceAll('-', '/')}`,
  proof: `/api/v2/event/${ID}/proof/${StartDate}`,
});

function tally(words: string[]) {
  const counts = {};
  for (const word of words) counts[word] = (counts[word] ?? 0) + 1;
  return counts;
}

test("every account of a text to the roster's families agrees, and outlives a profile, a group and the event", async () => {
  const { id, admin, line } = await portal.addAccount();
  await accepted(admin.post('/api/v2/Profiles/import', readFileSync('fixtures/roster.csv')));
  const family = await groupId(admin, 'Family');
  const relatives = await portal.context.database.asAccount(id, (tx) =>
    tx.selectFrom('profile').select('id').where('user_type', '=', 'Family').limit(5).execute(),
  );
  const CustomerProfileIds = relatives.map((one) => one.id);
  await accepted(admin.post('/api/v2/groups', { Name: 'Kin', CustomerProfileIds }));
  const kin = await groupId(admin, 'Kin');
  const send = await broadcast(admin, { ...text('Storm tonight'), GroupIds: [family, kin] });
  await send.finished();
  await portal.sandbox.idle();
  const paths = pathsOf(send.event);
  const texted = portal.sandbox.texts
    .filter(({ from }) => from === `+1${line}`)
    .map(({ to }) => to.slice(2))
    .sort();
  expect(texted).toHaveLength(336);

  async function readAll() {
    const details = await send.results('sms');
    expect(tally(details.map(({ Status }) => Status))).toEqual({ Delivered: 336, Duplicate: 6, Skipped: 18 });
    const { sheets } = await download(admin, paths.results);
    expect(Object.keys(sheets)).toEqual(['Outcomes', 'People', 'Summary', 'Voice', 'Email', 'SMS']);
    expect(sheets.Summary).toMatchObject([{ 'Messages Sent': 336, Duplicate: 6, Skipped: 18, Total: 360 }]);
    expect(sheets.SMS.map((row) => [row['Profile ID'], row['Last Name'], row.Status])).toEqual(
      details.map((row) => [row.ProfileId, row.LastName, row.Status]),
    );
    const delivered = sheets.SMS.filter(({ Status }) => Status === 'Delivered');
    expect(delivered.map((row) => row['Phone Number'].replace(/\D/g, '')).sort()).toEqual(texted);

    const Parameters = { '@startDate': send.event.StartDate, '@endDate': send.event.StartDate };
    const report = await accepted(
      admin.post('/api/v2/report', { ReportName: 'EnterpriseSummary', Parameters, ContextType: 'Account' }),
    );
    expect(report.Results).toMatchObject([{ smsSent: 336, smsFailed: 0 }]);

    const { Residents, Others, Wordings } = await accepted(admin.get(paths.proof));
    const people = [...Residents.flatMap(({ Relatives }) => Relatives), ...Others];
    const outcomes = new Map<string, string>(people.map(({ ProfileId, Outcome }) => [ProfileId, Outcome]));
    expect(tally([...outcomes.values()])).toEqual({ Reached: 342, NotTried: 18 });
    expect(Wordings).toMatchObject([{ Text: 'Test House: Storm tonight\nReply STOP to opt out.' }]);
    expect(tally(Residents.map(({ Standing }) => Standing))).toEqual({ FamilyReached: 180 });
    return {
      details,
      Residents,
      Others,
      rows: (await download(admin, `${paths.proof}/export`)).sheets.Residents,
    };
  }

  const before = await readAll();
  const resident = before.Residents.at(-1);
  for (const path of [
    `Profiles/${resident.Relatives[0].ProfileId}`,
    `Profiles/${resident.ProfileId}`,
    `groups/${kin}`,
    `event/${send.event.ID}`,
  ])
    await accepted(admin.delete(`/api/v2/${path}`));
  expect(await readAll()).toEqual(before);
}, 180_000);

const HOUSEHOLDS = `External ID,First Name,Last Name,Type,Room,Mobile Phone,Email,Related To,Relationship,Text Opt In,Email Opt In
R1,Rose,Abel,Senior,007,,,,,,
R2,Sam,Baker,Senior,2,,,,,,
R3,Tess,Cole,Senior,3,,,,,,
R4,Uma,Diaz,Senior,4,,,,,,
R5,Vic,Eng,Senior,5,6175550165,,,,Yes,
F1,Ann,Núñez,Family,,6175550161,,R1,Daughter,Yes,
F2,Bob,Baker,Family,,6175550162,bob@example.org,R2,Son,Yes,Yes
F3,Cy,Cole,Family,,6175550163,,R3,Nephew,Yes,
F4,Di,Alone,Family,,6175550164,,,,Yes,`;

test('the proof counts sending again and telling by hand, and keeps the words that each person got', async () => {
  const { id, admin } = await portal.addAccount();
  await accepted(admin.post('/api/v2/Profiles/import', Buffer.from(HOUSEHOLDS)));
  for (const number of ['+16175550162', '+16175550163']) portal.sandbox.failNumber(number, 30003);
  const send = await broadcast(admin, {
    ...text('Flu, $$FirstName$$'),
    GroupIds: [await groupId(admin, 'Master')],
  });
  await send.finished();
  await portal.sandbox.idle();
  const paths = pathsOf(send.event);
  const standings = ({ Residents }) => Residents.map(({ Name, Standing }) => `${Name} ${Standing}`);
  const first = await accepted(admin.get(paths.proof));
  expect(standings(first)).toEqual([
    ...['Sam Baker NobodyReached', 'Tess Cole NobodyReached', 'Uma Diaz NobodyReached'],
    ...['Vic Eng ResidentOnly', 'Rose Abel FamilyReached'],
  ]);
  expect(first.Others).toMatchObject([{ Name: 'Di Alone', Outcome: 'Reached' }]);

  const [bob, cy] = first.Residents.map(({ Relatives }) => Relatives[0]?.ProfileId);
  const mailed = { Name: 'Again', ProfileIds: [bob], EmailContent: mail('<p>Flu, $$FirstName$$</p>') };
  const [again] = await accepted(
    admin.post('/api/v2/event', [{ ...mailed, StartDate: '2099-06-15', SendTime: '09:00' }]),
  );
  await portal.context.database.asAccount(id, async (tx) => {
    const occurrences = tx.selectFrom('occurrence').select('id');
    const firstSend = await occurrences.where('event_id', '=', send.event.ID).executeTakeFirstOrThrow();
    await tx.updateTable('event').set({ resend_of: firstSend.id }).where('id', '=', again.ID).execute();
    await tx.updateTable('occurrence').set({ due_at: tx.now }).where('event_id', '=', again.ID).execute();
    const told = { occurrence_id: firstSend.id, told_by: 'Test User' };
    await tx
      .insertInto('hand_notice')
      .values([
        { ...told, profile_id: bob, way: 'InPerson', note: 'Mistake', withdrawn_by: 'Test User' },
        { ...told, profile_id: cy, way: 'ByPhone', note: 'At work' },
      ])
      .execute();
  });
  portal.wakeWorkers();
  await eventually(async () =>
    expect(standings(await accepted(admin.get(paths.proof)))).toContain('Sam Baker FamilyReached'),
  );
  await portal.context.database.asAccount(id, (tx) =>
    tx
      .updateTable('delivery')
      .set({ language: 'Spanish', body: 'Gripe, Ann', source_body: 'Flu, Ann' })
      .where('first_name', '=', 'Ann')
      .execute(),
  );

  const { sheets } = await download(admin, `${pathsOf(again).proof}/export`);
  expect(sheets.Residents[0]).toMatchObject({
    Resident: 'Uma Diaz',
    Person: 'No relative was among the recipients',
  });
  expect(
    sheets.Residents.filter(({ Outcome, Relationship }) => Outcome && Relationship !== 'Self'),
  ).toMatchObject([
    {
      Room: '007',
      Person: 'Ann Núñez',
      Relationship: 'Daughter',
      How: 'Text delivered (sandbox)',
      'Exact Words': 'Gripe, Ann',
      'Before Translation': 'Flu, Ann',
    },
    { Person: 'Bob Baker', How: 'Text failed (sandbox)', 'Sent Again': 'No' },
    {
      Person: 'Bob Baker',
      To: 'bob@example.org',
      'Sent Again': 'Yes',
      'Exact Words': expect.stringMatching(/^Subject: .*\nFlu, Bob$/),
    },
    { Person: 'Cy Cole', How: 'Text failed (sandbox)' },
    {
      Person: 'Cy Cole',
      How: 'Called by hand',
      Details: 'Recorded by Test User · At work',
      When: expect.any(Date),
    },
  ]);
  const { Entries } = await accepted(admin.get('/api/v2/auditlog'));
  expect(Entries[0]).toMatchObject({ Action: 'proof.exported', Subject: String(send.event.ID) });
}, 60_000);

test('an export keeps text as text, tells the time of the account, and holds every row of a long send', async () => {
  portal.clock.jumpTo('2041-01-10T23:30:10-05:00');
  const { id, admin } = await portal.addAccount();
  await addRelatives(admin, {
    FirstName: '=1+1',
    LastName: 'Ñ <b> & "Co"',
    MobilePhone: '6175550170',
    Email: 'n@example.org',
  });
  const send = await broadcast(admin, {
    Name: 'Été: 1/2',
    ...text('Hi'),
    VoiceContent: { Content: 'Hi' },
    EmailContent: mail('<p>Hi</p>'),
  });
  await send.finished();
  await portal.sandbox.idle();
  await portal.context.database.asAccount(id, (tx) =>
    sql`
      insert into delivery overriding system value
      select (jsonb_populate_record(delivery, jsonb_build_object(
        'id', gen_random_uuid(), 'profile_id', lpad(n::text, 5, '0'), 'provider_id', null, 'position', -n))).*
      from delivery, generate_series(1, 3999) n where channel = 'SMS'
    `.execute(tx),
  );

  const { disposition, sheets } = await download(admin, pathsOf(send.event).results);
  expect(decodeURIComponent(disposition)).toContain("UTF-8''Été 1 2 2041-01-10.xlsx");
  expect(sheets.Voice).toMatchObject([
    { 'First Name': '=1+1', 'Last Name': 'Ñ <b> & "Co"', 'Delivery Method': 'Mobile', Status: 'Answered' },
  ]);
  expect(sheets.Email).toMatchObject([{ 'To Email': 'n@example.org' }]);
  expect(sheets.Email[0].Time.toISOString()).toMatch(/^2041-01-10T23:3/);
  const ids = sheets.SMS.map((row) => row['Profile ID']);
  expect([ids.length, new Set(ids).size, ids.includes('00001')]).toEqual([4000, 4000, true]);
  const { Entries } = await accepted(admin.get('/api/v2/auditlog'));
  expect(Entries[0]).toMatchObject({ Action: 'results.exported', Details: { rows: 4002 } });
}, 60_000);

test("a send's workbook counts Send Again and Mark as Told, as its page does", async () => {
  const { admin } = await portal.addAccount();
  const numbers = ['6175550170', '6175550171', '6175550172'];
  const [, told] = await addRelatives(
    admin,
    { FirstName: 'Ann', MobilePhone: numbers[0], LandLine: '6175550173' },
    { FirstName: 'Bob', MobilePhone: numbers[1], MobilePhoneOptIn: false },
    { FirstName: 'Cy', MobilePhone: numbers[2], MobilePhoneOptIn: false },
  );
  for (const number of numbers) portal.sandbox.failNumber(`+1${number}`, 21211);
  portal.sandbox.takeCalls('+16175550173', 'listens');
  const { event } = await broadcast(admin, text('Storm'));
  const send = `/api/v2/event/${event.ID}/instance/${event.StartDate}`;
  const untilToCall = (count: number) =>
    eventually(async () => {
      const { Totals } = await accepted(admin.get(`${send}/people`));
      expect([Totals.ToCall, Totals.Outcomes.Waiting]).toEqual([count, 0]);
    });
  await untilToCall(3);
  await accepted(admin.post(`${send}/told/${told}`, { Way: 'InPerson', Note: 'At lunch' }));
  await accepted(admin.post(`${send}/resend`, { Channels: ['Voice'] }));
  await untilToCall(1);

  const { sheets } = await download(admin, pathsOf(event).results);
  expect(Object.fromEntries(sheets.Outcomes.map(({ Outcome, People }) => [Outcome, People]))).toMatchObject({
    Reached: 2,
    'Not reached': 1,
    Total: 3,
    'Of these, told by hand': 1,
    'Of these, on the Call List': 1,
  });
  expect(sheets.People).toMatchObject([
    {
      'First Name': 'Ann',
      Outcome: 'Reached',
      Messages: expect.stringContaining('Sent again: Call answered'),
    },
    {
      'First Name': 'Bob',
      Outcome: 'Reached',
      'Told By Hand': 'Told in person by Test User',
      Note: 'At lunch',
    },
    { 'First Name': 'Cy', Outcome: 'Not reached', 'On Call List': 'Yes' },
  ]);
  expect(sheets.SMS.map((row) => [row.Status, row["Person's Outcome"]])).toEqual([
    ['Failed', 'Reached'],
    ['Failed', 'Reached'],
    ['Failed', 'Not reached'],
  ]);
});
