import { listReports } from '@hearthline/shared-api/reports';
import { parse } from 'csv-parse/sync';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  portalForTests,
  watchOutsideWorld,
} from '../../../testing';
import { addSentMessages } from '../../../testing/many-messages';
import { accepted, text } from '../../../testing/planner';
import { changeSettings } from '../../../testing/staff-calls';
import { createOrganization } from '../../identity';
import { keepPrivate } from '../../conversations';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
const [ANN, BOB, CY] = ['6175550140', '6175550141', '6175550142'];

const days = (first, last = first) => ({ '@startDate': first, '@endDate': last });
const run = async (client, ReportName, Parameters = {}, ContextType = 'Account') =>
  (await accepted(client.post('/api/v2/report', { ReportName, Parameters, ContextType }))).Results;
const asAccount = (id, work) => portal.context.database.asAccount(id, work);
const lines = (rows, ...keys) => rows.map((row) => keys.map((key) => row[key]).join('|'));

async function reply(from, to, body) {
  portal.sandbox.sendText({ from: `+1${from}`, to: `+1${to}`, body });
  await eventually(() =>
    portal.context.database.acrossAccounts((tx) =>
      tx.selectFrom('reply').select('id').where('body', '=', body).executeTakeFirstOrThrow(),
    ),
  );
}

test("a send is counted alike everywhere, on the account's own day, and still is after deletions", async () => {
  // In UTC it is the 11th already.
  portal.clock.jumpTo('2041-01-10T20:30-05:00');
  const { id, admin, line } = await portal.addAccount();
  const [ann] = await addRelatives(
    admin,
    { FirstName: 'Ann', MobilePhone: ANN, Email: 'ann@example.org' },
    { FirstName: 'Bob', MobilePhone: BOB },
  );
  await addRelatives(admin, { FirstName: 'Cy', MobilePhone: CY, SMSOptIn: false, MobilePhoneOptIn: false });
  portal.sandbox.failNumber(`+1${BOB}`, 21211);
  const long = 'The lift is out. '.repeat(10).trim();
  const send = await broadcast(admin, {
    ...{ Name: 'Lift', ...text(long), emailSelected: true, EmailContent: mail('<p>Lift</p>') },
    ...{ VoiceMessageType: 'Both', VoiceContent: { Content: 'The lift is out.' } },
  });
  await Promise.all([outside.text(ANN, long), outside.call(ANN), outside.mail('ann@example.org')]);
  await outside.settled();
  portal.sandbox.failNumber(`+1${BOB}`, null);
  await reply(ANN, line, 'Thank you');
  await portal.sandbox.dial({ from: `+1${ANN}`, to: `+1${line}`, keys: [] });

  const day = days('2041-01-10');
  const summary = await send.finished();
  expect(lines(summary, 'Channel', 'MessagesSent', 'MessagesFailed').sort()).toEqual([
    'Email|1|0',
    'SMS|1|1',
    'Voice|1|1',
  ]);
  const sent = {
    ...{
      Account_Name: 'Test House',
      eventname: 'Lift',
      scheduledsenddatelocal: '2041-01-10',
      sendtime: '20:30',
    },
    ...{
      voiceSent: 1,
      voiceFailed: 1,
      smsSent: 1,
      smsFailed: 1,
      emailSent: 1,
      emailFailed: 0,
      Sandbox: 'Yes',
    },
    ...{ AccountId: id, EventId: send.event.ID, OccurrenceDate: '2041-01-10' },
  };
  const received = {
    ProfileName: 'Ann Example',
    SenderNumber: ANN,
    MessageContent: 'Thank you',
    RespondTime: '2041-01-10 20:30',
  };
  expect(await run(admin, 'TextReplies', day)).toEqual([{ ...received, SentTo: line, Sandbox: 'Yes' }]);
  expect(await run(admin, 'EnterpriseTextReport', day)).toEqual([
    { ...received, AccountName: 'Test House', Sandbox: 'Yes' },
  ]);

  await accepted(admin.delete(`/api/v2/Profiles/${ann}`));
  await accepted(admin.delete(`/api/v2/event/${send.event.ID}`));
  expect(await run(admin, 'EnterpriseSummary', day)).toEqual([sent]);
  expect(await run(admin, 'EnterpriseSummary', days('2041-01-11'))).toEqual([]);
  const inUtc = { '@startDateUtc': '2041-01-11 00:00:00', '@endDateUtc': '2041-01-11 23:59:59' };
  expect(await run(admin, 'EnterpriseSummary', inUtc)).toEqual([sent]);
  expect(await run(admin, 'EventLog', day)).toMatchObject([
    { Name: 'Lift', Status: 'Complete', SentBy: 'Test User', People: 3, Reached: 1, Deleted: 'Yes' },
  ]);
  const texts = (await run(admin, 'MessageReport', day)).filter(({ Channel }) => Channel === 'SMS');
  expect(lines(texts, 'Name', 'FirstName', 'PhoneNumber', 'Status', 'Reached').sort()).toEqual([
    `Lift|Ann|${ANN}|Delivered|Yes`,
    `Lift|Bob|${BOB}|Failed|No`,
    `Lift|Cy|${CY}|Skipped|No`,
  ]);
  expect(await run(admin, 'OnDemandUsage', day)).toMatchObject([
    { Caller: 'Ann Example', PhoneNumber: ANN, Messages: 1, MessageNames: 'Lift', Sandbox: 'Yes' },
  ]);
  const usage = await run(admin, 'SystemUsage', days('2041-01-01', '2041-01-31'));
  expect(lines(usage, 'Texts').join('')).toBe('0000000001');
  expect(usage[9]).toMatchObject({
    ...{ Date: '2041-01-10', Texts: 1, Segments: 2, Calls: 1, CallMinutes: 1, Emails: 1 },
    ...{ Errors: 2, Replies: 1, SignIns: 1 },
  });
});

test("a visitor's message has a receipt, and only those inactive today are listed", async () => {
  portal.clock.jumpTo('2041-02-10T20:30-05:00');
  const { id, admin } = await portal.addAccount();
  const away = (FirstName, InactiveStartDate, InactiveEndDate) => ({
    FirstName,
    IsInactive: true,
    InactiveStartDate,
    InactiveEndDate,
  });
  const [ProfileId] = await addRelatives(
    admin,
    { FirstName: 'Ann', MobilePhone: ANN },
    away('Now', '2041-02-01', '2041-02-10'),
    away('Soon', '2041-02-11', '2041-02-20'),
    away('Back', '2041-02-01', '2041-02-09'),
  );
  expect(lines(await run(admin, 'CurrentInactives'), 'FirstName', 'InactiveUntil')).toEqual([
    'Now|2041-02-10',
  ]);

  const template = { Name: 'Visit', EventType: 'Transaction', IsDraft: false, ...text('A visitor') };
  const [{ ID }] = await accepted(admin.post('/api/v2/template', [template]));
  await accepted(admin.post(`/api/v2/template/${ID}/send`, { ProfileId }));
  await outside.text(ANN, 'A visitor');
  await outside.settled();
  const kiosk = await portal.addUser(id, { roles: ['Accushield'] });
  expect(await accepted(kiosk.get('/api/v2/report'))).toEqual(['TransactionReceipt']);
  expect(
    await run(kiosk, 'TransactionReceipt', {
      '@start': '2041-02-11 01:00:00',
      '@end': '2041-02-11 01:59:59',
    }),
  ).toEqual([
    {
      ...{ FirstName: 'Ann', LastName: 'Example', SendDateTime: '2041-02-10 20:30' },
      ...{ LandLineVoice: '', MobileVoice: '', SMS: 'Delivered', Email: '', Sandbox: 'Yes' },
    },
  ]);
  expect(lines(await run(admin, 'MessageReport', days('2041-02-10')), 'Name')).toEqual(['Visit']);
});

test('hidden replies show to nobody, and follow-up and private threads only to those who see patients', async () => {
  portal.clock.jumpTo('2041-03-05T12:00-05:00');
  const { id, admin, line } = await portal.addAccount();
  for (const [from, body] of [
    [BOB, 'Open'],
    [BOB, 'Rude'],
    [ANN, 'My wound hurts'],
  ])
    await reply(from, line, body);
  await portal.sandbox.dial({ from: `+1${ANN}`, to: `+1${line}`, keys: [] });
  await asAccount(id, async (tx) => {
    await keepPrivate(tx, ANN);
    await tx.updateTable('reply').set({ is_hidden: true }).where('body', '=', 'Rude').execute();
    // The second goes to the private number.
    await addSentMessages(tx, 3, '2041-03-05T16:00Z');
    await tx.updateTable('delivery').set({ privacy: 'WithThread' }).where('destination', '=', ANN).execute();
    await tx
      .updateTable('delivery')
      .set({ purpose: 'FollowUp', privacy: 'Always', survey_call_id: 1, request_key: null })
      .where('profile_id', '=', '3')
      .execute();
  });
  const day = days('2041-03-05');
  const seenBy = async (client) => [
    lines(await run(client, 'TextReplies', day), 'MessageContent'),
    lines(await run(client, 'EnterpriseTextReport', day), 'MessageContent'),
    lines(await run(client, 'MessageReport', day), 'Name'),
    lines(await run(client, 'OnDemandUsage', day), 'Caller'),
    lines(await run(client, 'SystemUsage', day), 'Calls', 'Emails', 'Replies'),
  ];
  const both = ['Open', 'My wound hurts'];
  expect(await seenBy(admin)).toEqual([
    both,
    both,
    ['Inbox text', 'Inbox text', 'Follow-up'],
    ['Unknown caller'],
    ['1|2|2'],
  ]);
  const clerk = await portal.addUser(id, { permissions: ['Reports:93', 'Enterprise:Read'] });
  expect(await seenBy(clerk)).toEqual([['Open'], ['Open'], ['Inbox text'], [], ['0|1|1']]);
});

test("an organization's report covers the accounts in which its reader may run it, each by its own clock", async () => {
  portal.clock.jumpTo('2041-04-05T01:00-04:00');
  const names = ['Own', 'West', 'Unpermitted', 'Unjoined', 'Outside'];
  const accounts = [];
  for (const name of names) {
    const account = await portal.addAccount({ name, ...(name === 'West' && { timeZone: 'America/Denver' }) });
    await reply(ANN, account.line, `To ${name}`);
    accounts.push(account);
  }
  const [own, west, unpermitted, , outsider] = accounts;
  const permissions = ['Enterprise:Read'];
  const reader = await portal.addUser(own.id, { permissions });
  await portal.context.database.acrossAccounts(async (tx) => {
    const organization_id = await createOrganization(tx, 'Woods');
    const ids = accounts.slice(0, 4).map(({ id }) => id);
    await tx.updateTable('account').set({ organization_id }).where('id', 'in', ids).execute();
    const user = await tx
      .selectFrom('staff_user')
      .select('id')
      .where('user_name', '=', reader.userName)
      .executeTakeFirstOrThrow();
    const join = ({ id }, held) => ({ account_id: id, user_id: user.id, roles: [], permissions: held });
    await tx
      .insertInto('membership')
      .values([join(west, permissions), join(unpermitted, ['Reports:93']), join(outsider, permissions)])
      .execute();
  });
  const read = async (range, context) =>
    lines(
      await run(reader, 'EnterpriseTextReport', range, context),
      'AccountName',
      'RespondTime',
      'MessageContent',
    );
  const [here, there] = ['Own|2041-04-05 01:00|To Own', 'West|2041-04-04 23:00|To West'];
  const Parameters = days('2041-04-01', '2041-04-30');
  expect(await read(Parameters, 'Organization')).toEqual([here, there]);
  expect(await read(days('2041-04-04'), 'Organization')).toEqual([there]);
  expect(await read(Parameters, 'Account')).toEqual([here]);

  // A screen sends the reader's day in UTC as well, which must not decide.
  const inUtc = { '@startDateUtc': '2041-04-04 04:00:00', '@endDateUtc': '2041-04-05 03:59:59' };
  expect(await read({ ...days('2041-04-04'), ...inUtc }, 'Organization')).toEqual([there]);
  const reports = await accepted(own.admin.get(listReports.path));
  expect(reports.filter(({ UtcRange, LocalRange }) => UtcRange && !LocalRange)).toEqual([]);

  await accepted(
    reader.post('/api/v2/report/export', {
      ReportName: 'EnterpriseTextReport',
      Parameters,
      ContextType: 'Organization',
    }),
  );
  const audited = [];
  for (const { id } of accounts)
    audited.push((await portal.audit(id)).some(({ action }) => action === 'report.exported'));
  expect(audited).toEqual([true, true, false, false, false]);

  // The right to see patients is the one held in each account.
  for (const { id } of [own, west]) await asAccount(id, (tx) => keepPrivate(tx, ANN));
  for (const [{ id }, seen] of [
    [own, here],
    [west, there],
  ]) {
    await portal.context.database.acrossAccounts(async (tx) => {
      const held = tx.updateTable('membership').where('account_id', 'in', [own.id, west.id]);
      await held.set({ permissions }).execute();
      await held
        .set({ permissions: [...permissions, 'Discharged Patients:Read'] })
        .where('account_id', '=', id)
        .execute();
    });
    expect(await read(Parameters, 'Organization')).toEqual([seen]);
  }
});

test('a message counts on the day on which it left, in every report', async () => {
  portal.clock.jumpTo('2041-04-20T23:50-04:00');
  const account = await portal.addAccount();
  const quiet = { QuietBeginTime: '21:00', QuietEndTime: '08:00' };
  await accepted(account.admin.put('/api/v2/settings/messages', quiet));
  const [ProfileId] = await addRelatives(
    account.admin,
    { FirstName: 'Ann', MobilePhone: ANN, Email: 'ann@example.org' },
    { FirstName: 'Bob', MobilePhone: ANN },
  );
  const template = { Name: 'Visit', EventType: 'Transaction', IsDraft: false, ...text('A visitor') };
  const [{ ID }] = await accepted(account.admin.post('/api/v2/template', [template]));
  await accepted(account.admin.post(`/api/v2/template/${ID}/send`, { ProfileId }));
  await broadcast(account.admin, { ...text('Lift'), EmailContent: mail('<p>Lift</p>') });
  await outside.mail('ann@example.org');
  await outside.settled();
  expect(lines(await run(account.admin, 'EventLog', days('2041-04-20')), 'Status')).toEqual(['Sending']);

  portal.clock.jumpTo('2041-04-21T08:01-04:00');
  portal.wakeWorkers();
  await Promise.all([outside.text(ANN, 'Lift'), outside.text(ANN, 'A visitor')]);
  await outside.settled();
  const admin = await portal.signIn(account.admin.userName);
  const countsOn = async (day) => {
    const read = async (name, ...keys) => lines(await run(admin, name, days(day)), ...keys).sort();
    return [
      await read('SystemUsage', 'Texts', 'Segments', 'Emails'),
      await read('EnterpriseSummary', 'scheduledsenddatelocal', 'sendtime', 'smsSent', 'emailSent'),
      await read('MessageReport', 'DateTime', 'Name', 'Channel', 'Status'),
      await read('TransactionReceipt', 'SendDateTime'),
    ];
  };
  expect(await countsOn('2041-04-20')).toEqual([
    ['0|0|1'],
    ['2041-04-20|23:50|0|1'],
    ['2041-04-20 23:50|News|Email|Sent', '2041-04-20 23:50|News|Email|Skipped'],
    [],
  ]);
  expect(await countsOn('2041-04-21')).toEqual([
    ['2|2|0'],
    ['2041-04-21|08:01|1|0'],
    ['News|SMS|Delivered', 'News|SMS|Duplicate', 'Visit|SMS|Delivered'].map(
      (end) => `2041-04-21 08:01|${end}`,
    ),
    ['2041-04-21 08:01'],
  ]);
  expect(lines(await run(admin, 'EventLog', days('2041-04-20')), 'Status')).toEqual(['Complete']);
});

test('an export has every row once, keeps zeros and accents, and holds no formula', async () => {
  portal.clock.jumpTo('2041-05-05T12:00Z');
  const { id, admin } = await portal.addAccount();
  await asAccount(id, async (tx) => {
    await addSentMessages(tx, 2100, '2041-05-04T16:00Z');
    await tx
      .updateTable('delivery')
      .set({ first_name: '=1+1', room: '2-14' })
      .where('profile_id', '=', '1')
      .execute();
  });
  await changeSettings(admin, { UserTypeMappings: { Member: 'Resident', Family: 'Kin', Staff: 'Team' } });
  const request = { ReportName: 'MessageReport', Parameters: days('2041-05-04') };
  const { headers, body } = await admin.post('/api/v2/report/export', request);
  expect(headers.get('content-disposition')).toContain('report.csv');
  const rows = parse(body, { columns: true, bom: true });
  expect(lines(rows, 'Last Name')).toEqual(Array.from({ length: 2100 }, (_, at) => `Family ${at + 1}`));
  expect(lines(rows.slice(0, 2), 'Date/Time', 'First Name', 'Room', 'Phone Number')).toEqual([
    "2041-05-04 12:00|'=1+1|2-14\t|",
    '2041-05-04 12:00|Renée|002\t|(617) 555-0140',
  ]);
  expect(new Set(lines(rows, 'Type'))).toEqual(new Set(['Kin']));

  const reversed = await admin.post('/api/v2/report/export', {
    ...request,
    Parameters: days('2041-05-04', '2041-05-01'),
  });
  expect([reversed.status, reversed.body.Message]).toEqual([400, expect.stringContaining('reversed')]);
  const reader = await portal.addUser(id, { permissions: ['Enterprise:Read'] });
  expect((await reader.post('/api/v2/report/export', request)).status).toBe(403);
  expect((await portal.audit(id)).filter(({ action }) => action === 'report.exported')).toMatchObject([
    { subject: 'MessageReport', user_name: admin.userName, details: { from: '2041-05-04T04:00:00.000Z' } },
  ]);
});

test('usage that is read without the right to see patients says what it leaves out, in its export too', async () => {
  const { id, admin } = await portal.addAccount();
  const reader = await portal.addUser(id, { permissions: ['Reports:93'] });
  async function notes(client, ReportName) {
    const request = { ReportName, Parameters: days('2027-01-01') };
    const rows = parse(await accepted(client.post('/api/v2/report/export', request)), { bom: true });
    const { Note } = await accepted(client.post('/api/v2/report', request));
    return [Note, rows.at(-1)[0].match(/^Note: (.*)/)?.[1]];
  }
  const note = expect.stringContaining('discharged patients are left out');
  for (const name of ['SystemUsage', 'MessageReport', 'TextReplies', 'OnDemandUsage']) {
    expect(await notes(reader, name)).toEqual([note, note]);
    expect(await notes(admin, name)).toEqual([undefined, undefined]);
  }
  expect(await notes(reader, 'EventLog')).toEqual([undefined, undefined]);
});
