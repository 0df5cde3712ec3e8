import { HOW_TO_STOP } from '@hearthline/shared-api';
import { readFileSync } from 'node:fs';
import { HOUR, MINUTE } from '../../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  groupId,
  mail,
  portalForTests,
  postWebhook,
  sms,
  type TestAccount,
  unsigned,
} from '../../../testing';

const portal = portalForTests();
let account: TestAccount;
let mailsBefore: number;
beforeEach(async () => {
  account = await portal.addAccount({ name: 'Oak & Elm' });
  mailsBefore = portal.sandbox.mails.length;
});

const fromAccount = ({ from }) => from === `+1${account.line}`;
const texts = () => portal.sandbox.texts.filter(fromAccount);
const mails = () => portal.sandbox.mails.slice(mailsBefore);

describe('a broadcast', () => {
  test("to the roster's families makes 336 texts and 345 mails, each to a different destination", async () => {
    const imported = await account.admin.post('/api/v2/Profiles/import', readFileSync('fixtures/roster.csv'));
    expect(imported.body.Created).toBe(660);
    const send = await broadcast(account.admin, {
      ...sms('Storm tonight'),
      EmailContent: mail('<p>Storm tonight</p>'),
    });

    expect(await send.finished()).toMatchObject([
      { Channel: 'SMS', MessagesSent: 336, Duplicate: 6, Skipped: 18, MessagesFailed: 0, Unknown: 0 },
      { Channel: 'Email', MessagesSent: 345, MessagesFailed: 0, Unknown: 0 },
    ]);
    expect([texts().length, new Set(texts().map(({ to }) => to)).size]).toEqual([336, 336]);
    expect([mails().length, new Set(mails().flatMap(({ to }) => to)).size]).toEqual([345, 345]);
    expect(await send.results('sms')).toHaveLength(360);
    expect((await account.admin.get(`${send.details}/sms?page=4&perpage=100`)).body).toHaveLength(60);
    await portal.sandbox.idle();
  }, 180_000);

  test('to two people on one number is one text, and a Duplicate row that shares its outcome', async () => {
    await addRelatives(
      account.admin,
      { FirstName: 'Ann', MobilePhone: '(617) 555-0144' },
      { FirstName: 'Bo', MobilePhone: '+1 617 555 0144' },
    );
    const send = await broadcast(account.admin, sms('Lunch is at noon'));
    await send.finished();
    await portal.sandbox.idle();

    expect(texts()).toMatchObject([
      { to: '+16175550144', body: `Oak & Elm: Lunch is at noon\n${HOW_TO_STOP}` },
    ]);
    expect(await send.results('sms')).toMatchObject([
      { FirstName: 'Ann', Status: 'Delivered', IsSandbox: true },
      {
        FirstName: 'Bo',
        Status: 'Duplicate',
        SharedStatus: 'Delivered',
        Note: 'Shares the message to Ann Example',
      },
    ]);
  });

  test("keeps people's words literal in a text and a subject, and escapes them once in HTML and TwiML", async () => {
    await addRelatives(account.admin, {
      LastName: "O'Dell <b>",
      MobilePhone: '6175550144',
      Email: 'ben@example.org',
    });
    const words = '$$LastName$$ at $$CommunityName$$';
    const literal = "O'Dell <b> at Oak & Elm";
    const EmailContent = mail(
      `<p onclick="x()">${words}</p><script>x()</script>`,
      `${words}\r\nBcc: spy@example.org`,
    );
    const send = await broadcast(account.admin, {
      ...sms(words),
      VoiceContent: { Content: words },
      EmailContent,
    });
    await send.finished();
    await portal.sandbox.idle();

    expect(texts()).toMatchObject([{ body: `${literal}\n${HOW_TO_STOP}` }]);
    expect(portal.sandbox.calls.filter(fromAccount)).toMatchObject([
      { spoken: [literal, expect.stringMatching(/^Our number/)] },
    ]);
    expect(mails()).toMatchObject([
      { to: ['ben@example.org'], subject: `${literal} Bcc: spy@example.org`, replyTo: 'desk@example.org' },
    ]);
    expect([mails()[0].html.trim(), mails()[0].text.trim()]).toEqual([
      '<p>O&#39;Dell &lt;b&gt; at Oak &amp; Elm</p>',
      literal,
    ]);
    expect(await send.results('voice')).toMatchObject([{ Status: 'Answered', DeliveryMethod: 'Mobile' }]);
  });

  test('reaches nobody in another account, and its results outlive a deleted profile', async () => {
    const other = await portal.addAccount();
    await addRelatives(other.admin, { MobilePhone: '6175550150' });
    const [own] = await addRelatives(account.admin, { FirstName: 'Ann', MobilePhone: '6175550151' });
    const send = await broadcast(account.admin, sms('Hello'));
    await send.finished();
    expect((await account.admin.delete(`/api/v2/Profiles/${own}`)).status).toBe(204);

    expect(texts().map(({ to }) => to)).toEqual(['+16175550151']);
    expect(await send.results('sms')).toMatchObject([{ FirstName: 'Ann' }]);
    expect((await other.admin.get(`${send.details}/sms`)).status).toBe(404);
  });
});

describe('a provider', () => {
  test('that refuses a number, at once or later, has its reason shown in plain words', async () => {
    portal.sandbox.failNumber('+16175550161', 21211);
    portal.sandbox.failNumber('+16175550162', 30003);
    await addRelatives(account.admin, { MobilePhone: '6175550161' }, { MobilePhone: '6175550162' });
    const send = await broadcast(account.admin, sms('Hello'));
    await send.finished();
    await portal.sandbox.idle();
    expect(await send.results('sms')).toMatchObject([
      { Status: 'Failed', Error: 'This is not a working phone number (21211).' },
      { Status: 'Failed', Error: 'The phone is off or out of reach (30003).' },
    ]);
  });

  test('that answers 454 gets the mail again, and one that answers 550 does not', async () => {
    portal.sandbox.failAddress('busy@example.org', [454]);
    portal.sandbox.failAddress('gone@example.org', [550]);
    await addRelatives(account.admin, { Email: 'busy@example.org' }, { Email: 'gone@example.org' });
    const send = await broadcast(account.admin, { EmailContent: mail('Hello') });
    await send.finished();
    expect(mails().map(({ to }) => to)).toEqual([['busy@example.org']]);
    expect(await send.results('email')).toMatchObject([
      { Status: 'Sent', Error: '' },
      { Status: 'Failed', Error: expect.stringContaining('refused this address (550') },
    ]);
  });

  test('cannot move a status back with a late callback, nor set one without a signature', async () => {
    await addRelatives(account.admin, { MobilePhone: '6175550144' });
    const send = await broadcast(account.admin, sms('Hello'));
    await send.finished();
    await portal.sandbox.idle();
    const path = `/hooks/twilio/status/${(await send.results('sms'))[0].DeliveryId}`;
    for (const MessageStatus of ['delivered', 'sent', 'sending']) {
      expect((await postWebhook(portal, path, { MessageSid: texts()[0].sid, MessageStatus })).status).toBe(
        204,
      );
    }
    expect(
      (await postWebhook(portal, path, { MessageStatus: 'sent' }, { MessageStatus: 'failed' })).status,
    ).toBe(403);
    expect(await send.results('sms')).toMatchObject([{ Status: 'Delivered' }]);
    expect(await send.results('summary')).toMatchObject([{ MessagesSent: 1 }]);
  });
});

describe('an event', () => {
  const post = async (fields, headers?) =>
    account.admin.post(
      '/api/v2/event',
      [
        {
          Name: 'News',
          SendNow: true,
          GroupIds: [await groupId(account.admin, 'Family')],
          ...sms('Hi'),
          ...fields,
        },
      ],
      headers,
    );
  const calendar = async (startDate: string, endDate = startDate) =>
    account.admin.post('/api/v2/calendar/CalendarEventsFilter', { startDate, endDate });
  const created = async () =>
    (await portal.audit(account.id)).filter(({ action }) => action === 'event.created');

  test('is made once for a repeated Idempotency-Key, and other words under that key are refused', async () => {
    const key = { 'idempotency-key': 'draft-1' };
    const [first, second] = await Promise.all([post({}, key), post({}, key)]);
    expect([first.status, second.status]).toEqual([200, 200]);
    // The later answer shows the event as it is by then, which may be sent.
    expect(second.body).toMatchObject([{ ID: first.body[0].ID, Name: 'News' }]);
    expect((await post(sms('Other words'), key)).status).toBe(409);
    expect(await created()).toHaveLength(1);
  });

  test.each([
    [{ Name: ' ' }, 400, 'The name is required'],
    [{ GroupIds: [] }, 400, 'Please select at least one profile or group to continue'],
    [{ smsSelected: false }, 400, 'Channel Required'],
    [sms('x'.repeat(601)), 400, 'Content must not exceed 600 characters'],
    [sms('Hi $$Nickname$$'), 400, '$$Nickname$$ is not a merge field'],
    [
      { EmailContent: { ...mail('Hi'), From: 'a@example.org, b@example.org' } },
      400,
      "Sender's Email is invalid.",
    ],
    [{ EmailContent: { ...mail('Hi'), Content: '<p>Hi</p>' } }, 400, 'must be base64'],
    [
      { SendNow: false, StartDate: '01-31-2020', SendTime: '09:00' },
      400,
      'Please schedule event for a time in the future',
    ],
    [{ GroupIds: [999_999] }, 404, 'Group 999999 was not found.'],
  ])('with %j is refused with %i and its cause', async (fields, status, cause) => {
    expect(await post(fields)).toMatchObject({ status, body: { Message: expect.stringContaining(cause) } });
  });

  test('is not made when another in its request is refused', async () => {
    const good = {
      Name: 'Good',
      SendNow: true,
      GroupIds: [await groupId(account.admin, 'Family')],
      ...sms('Hi'),
    };
    expect(
      (await account.admin.post('/api/v2/event', [good, { ...good, ProfileIds: ['nobody'] }])).status,
    ).toBe(404);
    expect(await created()).toEqual([]);
  });

  test("is dated by the account's clock, in the answer and on the calendar", async () => {
    portal.clock.jumpTo('2040-03-02T03:30:00Z');
    account = await portal.addAccount({ timeZone: 'America/Los_Angeles' });
    await addRelatives(account.admin, {});
    expect((await post({})).body).toMatchObject([{ StartDate: '2040-03-01', SendTime: '19:30' }]);
    expect((await calendar('2040-03-01')).body).toMatchObject([
      {
        EventSendDate: expect.stringMatching(/^2040-03-01T19:30/),
        RecipientsType: 'Family',
        Channels: ['SMS'],
      },
    ]);
    expect((await calendar('2040-03-02')).body).toEqual([]);
    expect((await calendar('2040-01-01', '2042-01-01')).body.Message).toBe(
      'The range must not be longer than 366 days.',
    );
  });

  test('goes at its time to whoever is in the group then, but is missed after more than two hours', async () => {
    portal.clock.jumpTo('2041-01-10T07:00:00-05:00');
    account = await portal.addAccount();
    const at = (SendTime: string) =>
      broadcast(account.admin, { SendNow: false, StartDate: '2041-01-10', SendTime, ...sms(SendTime) });
    const [early, late] = [await at('08:00'), await at('12:30'), await at('18:00')];
    await addRelatives(account.admin, { MobilePhone: '6175550144' });

    await portal.restart({}, () => portal.clock.jump(6 * HOUR + MINUTE));
    const admin = await portal.signIn(account.admin.userName);
    await late.finished(admin);
    await eventually(async () =>
      expect(await early.results('summary', admin)).toMatchObject([{ Status: 'Missed' }]),
    );
    expect(texts().map(({ body }) => unsigned(body))).toEqual(['12:30']);
  });
});
