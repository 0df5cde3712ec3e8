import { randomUUID } from 'node:crypto';
import { HOUR, MINUTE } from '../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  groupId,
  mail,
  portalForTests,
  type TestAccount,
  watchOutsideWorld,
} from '../../testing';
import { gatherGoodNews } from './good-news';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
let account: TestAccount;
let days = 0;
beforeEach(async () => {
  // Each test has its own night, at 23:00 in New York.
  portal.clock.jumpTo(new Date(Date.parse('2040-01-01T23:00:00-05:00') + days++ * 48 * HOUR));
  account = await portal.addAccount();
});

const sms = (Content: string) => ({ SMSContent: { Content } });
const add = (...people) => addRelatives(account.admin, ...people);
const profile = async (id) => (await account.admin.get(`/api/v2/Profiles/${id}`)).body;
const change = async (id, fields) =>
  account.admin.put(`/api/v2/Profiles/${id}`, { ...(await profile(id)), ...fields });
const outcomes = async (send, part = 'sms') =>
  (await send.results(part, account.admin)).map(({ Status, Note }) => [Status, Note]);
const cancel = ({ event }) =>
  account.admin.post(`/api/v2/event/${event.ID}/instance/${event.StartDate}/cancel`);
const validate = async (fields) =>
  account.admin.post('/api/v2/event/validate', {
    GroupIds: [await groupId(account.admin, 'Family')],
    ...fields,
  });
const ASLEEP = { BlockBeginTime: '21:00', BlockEndTime: '08:00' };

async function jump(milliseconds: number) {
  portal.clock.jump(milliseconds);
  account.admin = await portal.signIn(account.admin.userName);
}

describe('a do-not-call window', () => {
  test('holds a text until it ends, when the person is looked at once more', async () => {
    const [, deleted, renumbered, optedOut] = await add(
      ...['0140', '0141', '0142', '0143', '0143'].map((end) => ({ MobilePhone: `617555${end}`, ...ASLEEP })),
    );
    const send = await broadcast(account.admin, sms('Hello'));
    await outside.settled();
    expect((await outcomes(send))[0]).toEqual(['Held', 'Do not call until 8:00 AM']);

    await account.admin.delete(`/api/v2/Profiles/${deleted}`);
    await change(renumbered, { MobilePhone: '6175550149' });
    await change(optedOut, { SMSOptIn: false });
    await jump(9 * HOUR);
    await outside.text('6175550140', 'Hello');
    await outside.text('6175550143', 'Hello');
    await outside.settled();
    expect(await outcomes(send)).toEqual([
      ['Delivered', ''],
      ['Skipped', 'The profile was deleted before it left'],
      ['Skipped', 'Their number was changed before it left'],
      ['Skipped', 'Not opted in to texts'],
      ['Delivered', ''],
    ]);
  });

  test('calls the land line of someone who gave up calls to their mobile meanwhile', async () => {
    const [id] = await add({ MobilePhone: '6175550144', LandLine: '6175550145', ...ASLEEP });
    await broadcast(account.admin, { VoiceContent: { Content: 'Hello' } });
    await outside.settled();
    await change(id, { MobilePhoneOptIn: false });
    await jump(9 * HOUR);
    await outside.call('6175550145');
  });

  test("sends from the account's number of the moment, since the old one may be another's by then", async () => {
    await add({ MobilePhone: '6175550146', ...ASLEEP });
    await broadcast(account.admin, sms('Hello'));
    await outside.settled();
    const operator = await portal.addUser(account.id, { isSuper: true });
    await operator.delete(`/api/v2/installation/phonenumbers/${account.line}`);
    await operator.post('/api/v2/installation/phonenumbers', { Number: '2075550199', AccountId: account.id });
    await jump(9 * HOUR);
    expect((await outside.text('6175550146', 'Hello')).from).toBe('+12075550199');
  });
});

describe('an emergency', () => {
  test('goes at once by every way, past opt-ins, inactivity and the window, but not past STOP or a death', async () => {
    const declined = { SMSOptIn: false, EmailOptIn: false, MobilePhoneOptIn: false, LandLineOptIn: false };
    const [, , dead] = await add(
      {
        MobilePhone: '6175550150',
        LandLine: '6175550151',
        Email: 'a@example.org',
        IsInactive: true,
        ...declined,
        ...ASLEEP,
      },
      { MobilePhone: '6175550152' },
      { MobilePhone: '6175550153' },
    );
    await portal.sandbox.sendText({ from: '+16175550152', to: `+1${account.line}`, body: 'STOP' });
    await account.admin.post(`/api/v2/Profiles/${dead}/archive`, { Reason: 'Deceased' });
    const fields = {
      Name: 'Fire',
      IsEmergency: true,
      SendNow: false,
      StartDate: '2099-01-01',
      SendTime: '09:00',
      ...sms('Leave 🔥 now'),
    };

    expect((await validate(fields)).body).toMatchObject({
      People: 2,
      Texts: 1,
      Calls: 3,
      Emails: 1,
      Derived: [
        { Channel: 'Voice', Text: 'Leave now' },
        { Channel: 'Email', Text: 'Leave 🔥 now' },
      ],
    });
    const send = await broadcast(account.admin, fields);
    await outside.text('6175550150', 'Leave 🔥 now');
    await outside.mail('a@example.org', 'Emergency: Fire');
    for (const number of ['6175550150', '6175550151', '6175550152']) await outside.call(number);
    expect((await outcomes(send)).slice(1)).toEqual([
      ['Skipped', expect.stringContaining('STOP, which holds in an emergency too')],
      ['Skipped', 'Archived: deceased'],
    ]);
  });

  test('that was written as a long mail is cut to a text that says where the rest is', async () => {
    const { Derived } = (
      await validate({ IsEmergency: true, EmailContent: mail(`<p>${'word '.repeat(200)}</p>`, 'Flood') })
    ).body;
    expect(Derived[0].Text).toMatch(/^Flood: (word ?)+\.\.\. The rest is in our e-mail\.$/);
    expect(Derived[0].Text.length).toBeLessThanOrEqual(600);
  });
});

test('a forecast counts what the send then does, and stores nothing', async () => {
  await add(
    { MobilePhone: '6175550160', Email: 'a@example.org', Language: 'Spanish' },
    { MobilePhone: '6175550160' },
    { FirstName: 'Nobody', Email: 'b@example.org', EmailOptIn: false },
  );
  const text = `It’s ${'long '.repeat(20)}time`;
  const content = { ...sms(text), EmailContent: mail('Hi') };
  expect((await validate(content)).body).toMatchObject({
    People: 2,
    Texts: 1,
    Segments: 2,
    Emails: 1,
    Duplicates: 1,
    OtherLanguages: 1,
    Unreachable: [{ FirstName: 'Nobody', Reasons: ['No mobile number', 'Not opted in to e-mail'] }],
  });
  expect((await validate(sms('$$Nickname$$'))).status).toBe(400);
  await broadcast(account.admin, content);
  await outside.text('6175550160', text);
  await outside.mail('a@example.org');
});

describe('a cancel', () => {
  test('before its time sends nothing', async () => {
    await add({ MobilePhone: '6175550161' });
    const send = await broadcast(account.admin, {
      ...sms('Oops'),
      SendNow: false,
      StartDate: portal.clock.now().toISOString().slice(0, 10),
      SendTime: '00:00',
    });
    expect((await cancel(send)).status).toBe(200);
    await jump(90 * MINUTE);
    expect(await send.results('summary', account.admin)).toMatchObject([{ Status: 'Cancelled' }]);
  });

  test('under way keeps back what has not left, and one that comes too late says so', async () => {
    await add({ MobilePhone: '6175550162' }, { MobilePhone: '6175550163', ...ASLEEP });
    const send = await broadcast(account.admin, sms('Oops'));
    await outside.text('6175550162', 'Oops');
    await outside.settled();
    expect((await cancel(send)).body).toEqual({ KeptBack: 1 });
    await jump(10 * HOUR);
    expect(await outcomes(send)).toEqual([
      ['Delivered', ''],
      ['Skipped', 'Cancelled before it left'],
    ]);

    const done = await broadcast(account.admin, sms('Done'));
    for (const number of ['6175550162', '6175550163']) await outside.text(number, 'Done');
    expect((await cancel(done)).status).toBe(409);
  });
});

describe("a provider's refusal", () => {
  const paused = async () => (await account.admin.get('/api/v2/delivery/paused')).body;

  test('of the account pauses the channel, tells the Admin once, and loses nothing', async () => {
    portal.sandbox.failNumber('+16175550170', 21606);
    await add({ MobilePhone: '6175550170' });
    await broadcast(account.admin, sms('First'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    const second = await broadcast(account.admin, sms('Second'));
    await eventually(async () =>
      expect(await paused()).toMatchObject([
        { Channel: 'SMS', Waiting: 2, Reason: expect.stringContaining('21606') },
      ]),
    );
    expect((await validate(sms('Third'))).body.PausedChannels).toEqual(['SMS']);
    expect(await second.results('sms')).toMatchObject([{ Status: 'Queued', Error: '' }]);

    portal.sandbox.failNumber('+16175550170', null);
    await account.admin.post('/api/v2/delivery/resume', { Channel: 'SMS' });
    for (const body of ['First', 'Second']) await outside.text('6175550170', body);
    expect(await paused()).toEqual([]);
  });

  test('of the account ends by itself once a later try gets through', async () => {
    portal.sandbox.failNumber('+16175550171', 20003);
    await add({ MobilePhone: '6175550171' });
    await broadcast(account.admin, sms('Hello'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    portal.sandbox.failNumber('+16175550171', null);
    await jump(6 * MINUTE);
    await outside.text('6175550171', 'Hello');
    await eventually(async () => expect(await paused()).toEqual([]));
  });

  test('of a number is remembered on the profile: as a STOP, or as a failure until a message gets through', async () => {
    portal.sandbox.failNumber('+16175550172', 21610);
    portal.sandbox.failNumber('+16175550173', 21614);
    const [stopped, failed] = await add({ MobilePhone: '6175550172' }, { MobilePhone: '6175550173' });
    await (await broadcast(account.admin, sms('One'))).finished();
    expect((await profile(stopped)).SmsEnabled).toBe(false);
    expect((await profile(failed)).Reach.Failures).toMatchObject([
      { Error: 'This number cannot take texts (21614).' },
    ]);

    portal.sandbox.failNumber('+16175550173', null);
    await broadcast(account.admin, sms('Two'));
    await outside.text('6175550173', 'Two');
    await outside.settled();
    expect((await profile(failed)).Reach.Failures).toEqual([]);
  });
});

test('reports that are recorded together move each row only forward, and within its own account', async () => {
  const { database } = portal.context;
  const number = '6175550174';
  const other = await portal.addAccount();
  const rowIds: string[] = [];
  for (const { id, admin } of [account, other]) {
    await addRelatives(admin, { MobilePhone: number });
    await broadcast(admin, sms('Hello'));
    await outside.text(number, 'Hello');
    await outside.settled();
    await database.asAccount(id, async (tx) => {
      const rows = await tx.updateTable('delivery').set({ status: 'Unknown' }).returning('id').execute();
      rowIds.push(rows[0].id);
      await tx
        .insertInto('failed_destination')
        .values({ channel: 'SMS', destination: number, error: 'No' })
        .execute();
    });
  }

  const record = gatherGoodNews(portal.context);
  const recorded = await Promise.all([
    record(rowIds[0], { status: 'Delivered' }),
    record(rowIds[0], { status: 'Sent' }),
    record(rowIds[1], { status: 'Sent' }),
    record(rowIds[1], { status: 'Failed' }),
    record(randomUUID(), { status: 'Sent' }),
  ]);
  expect(recorded).toEqual([true, true, true, false, false]);
  await record(rowIds[0], { status: 'Sent' });

  const stateOf = ({ id }) =>
    database.asAccount(id, async (tx) => ({
      ...(await tx.selectFrom('delivery').select(['status', 'check_at', 'provider_id']).executeTakeFirst()),
      failures: (await tx.selectFrom('failed_destination').selectAll().execute()).length,
    }));
  const provider_id = expect.stringMatching(/^SM/);
  expect(await stateOf(account)).toEqual({ status: 'Delivered', check_at: null, provider_id, failures: 0 });
  expect(await stateOf(other)).toEqual({
    status: 'Sent',
    check_at: expect.anything(),
    provider_id,
    failures: 1,
  });
});

test('a failed call to a shared mobile goes on to each land line, once', async () => {
  portal.sandbox.failNumber('+16175550180', 21217);
  await add(
    ...['6175550181', '6175550181', '6175550182'].map((LandLine) => ({
      MobilePhone: '6175550180',
      LandLine,
    })),
  );
  const send = await broadcast(account.admin, { VoiceContent: { Content: 'Hello' } });
  for (const number of ['6175550181', '6175550182']) await outside.call(number);
  await outside.settled();
  expect((await send.results('voice')).map((row) => `${row.DeliveryMethod} ${row.Status}`)).toEqual([
    ...['Mobile Failed', 'Land Line Answered'],
    ...['Mobile Duplicate', 'Land Line Duplicate'],
    ...['Mobile Duplicate', 'Land Line Answered'],
  ]);
});

describe('a mail', () => {
  test('unsubscribes by one POST, and not by the GET of a scanner', async () => {
    const ids = await add({ Email: 'Shared@example.org' }, { Email: 'shared@example.org' });
    await broadcast(account.admin, { EmailContent: mail('Hello') });
    const { headers } = await outside.mail('shared@example.org');
    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
    const link = headers['list-unsubscribe'].slice(1, -1);
    const optIns = () => Promise.all(ids.map(async (id) => (await profile(id)).EmailOptIn));

    expect(await (await fetch(link)).text()).toContain('<form method="post">');
    expect((await fetch(`${link}x`, { method: 'POST' })).status).toBe(404);
    expect(await optIns()).toEqual([true, true]);
    const body = new FormData();
    body.set('List-Unsubscribe', 'One-Click');
    expect((await fetch(link, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
    expect(await optIns()).toEqual([false, false]);
    expect((await account.admin.get(`/api/v2/Profiles/${ids[0]}/consent`)).body[0].Source).toBe(
      'Unsubscribe',
    );
  });

  test('has a tracking image only where the account wants one', async () => {
    account = await portal.addAccount({ features: ['email-open-tracking'] });
    await add({ Email: 'reader@example.org' });
    const send = await broadcast(account.admin, { EmailContent: mail('Hello') });
    const { html } = await outside.mail('reader@example.org');
    await send.finished();
    expect(await send.results('email')).toMatchObject([{ Opened: false }]);
    await fetch(/<img src="([^"]+)"/.exec(html)[1]);
    expect(await send.results('email')).toMatchObject([{ Status: 'Sent', Opened: true }]);
  });
});

test('an occurrence that was missed is told to the Admin and to its sender', async () => {
  await add({ MobilePhone: '6175550190' });
  const nurse = await portal.addUser(account.id, { permissions: ['Calendar Announcement:Create'] });
  await broadcast(nurse, {
    ...sms('Breakfast'),
    SendNow: false,
    StartDate: portal.clock.now().toISOString().slice(0, 10),
    SendTime: '08:00',
  });
  await portal.restart({}, () => portal.clock.jump(14 * HOUR));
  for (const { userName } of [nurse, account.admin]) await outside.mail(userName, 'A message was not sent');
});

test('an emergency overtakes a long broadcast, and two accounts take turns', async () => {
  // One text takes 100 seconds, so each jump of the clock lets exactly one go.
  await portal.restart({ environment: { SMS_PER_SECOND: '0.01' } });
  const other = await portal.addAccount();
  const numbers = ['6175550191', '6175550192', '6175550193'];
  for (const { admin } of [account, other])
    await addRelatives(admin, ...numbers.map((MobilePhone) => ({ MobilePhone })));
  const waiting = (send) =>
    eventually(async () => expect((await send.results('summary'))[0].Waiting).toBeGreaterThan(0));
  async function next(number: number, body: string) {
    portal.clock.jump(100_000);
    await outside.text(numbers[number], body);
  }

  await broadcast(account.admin, sms('Long'));
  await outside.text(numbers[0], 'Long');
  await waiting(await broadcast(other.admin, sms('Other')));
  await next(0, 'Other');
  await next(1, 'Long');

  const [ProfileId] = (await account.admin.get('/api/v2/Profiles/ids')).body;
  await waiting(
    await broadcast(account.admin, {
      ...sms('Fire'),
      IsEmergency: true,
      GroupIds: [],
      ProfileIds: [ProfileId],
    }),
  );
  await outside.call(numbers[0]);
  await next(0, 'Fire');
  await next(1, 'Other');
  await next(2, 'Long');
  await next(2, 'Other');
});
