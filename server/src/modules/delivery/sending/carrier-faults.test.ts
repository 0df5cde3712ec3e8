import { MINUTE } from '../../../core/clock';
import { broadcast, eventually, postWebhook, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, jump, people, paused, resume, failing, sendAgain } =
  nightShiftForTests();
const CALL = { VoiceContent: { Content: 'Hello' } };
const UNKNOWN_CODE = 39999;
const mobile = (at: number) => `61755501${10 + at}`;
const landLine = (at: number) => `61755501${50 + at}`;
const range = (length: number) => Array.from({ length }, (_, at) => at);
const addPeople = (count: number) =>
  add(...range(count).map((at) => ({ MobilePhone: mobile(at), LandLine: landLine(at) })));

let before;
beforeEach(() => {
  portal.sandbox.failCarrier(undefined);
  for (const at of range(12)) portal.sandbox.failNumber(`+1${mobile(at)}`, null);
  before = { texts: portal.sandbox.texts.length, calls: portal.sandbox.calls.length };
});

/** Accounts for all that the carrier has taken in this test, and answers the numbers to which it got through. */
async function gotThrough(): Promise<string[]> {
  await outside.settled();
  const [texts, calls] = [portal.sandbox.texts.slice(before.texts), portal.sandbox.calls.slice(before.calls)];
  for (const { to, body } of texts) await outside.text(to.slice(2), body);
  for (const { to } of calls) await outside.call(to.slice(2));
  return [...texts, ...calls]
    .filter(({ status }) => status === 'delivered' || status === 'completed')
    .map(({ to }) => to.slice(2))
    .sort();
}

const statuses = async (send, part) =>
  (await send.results(part, account.admin)).map((row) => `${row.DeliveryMethod} ${row.Status}`.trim());

async function expectKeptUntilResume(code: number, timing, channel: 'SMS' | 'Voice', count: number) {
  portal.sandbox.failCarrier(code, timing);
  await addPeople(count);
  const send = await broadcast(account.admin, channel === 'SMS' ? sms('Hello') : CALL);
  await outside.mail(account.admin.userName, 'are paused');
  await eventually(async () =>
    expect(await paused()).toMatchObject([
      { Channel: channel, Waiting: count, Reason: expect.stringContaining(String(code)) },
    ]),
  );
  expect(
    (await statuses(send, channel.toLowerCase())).filter((status) => status !== 'Land Line Skipped'),
  ).toEqual(range(count).map(() => (channel === 'SMS' ? 'Queued' : 'Mobile Queued')));
  expect(await failing()).toEqual([]);

  portal.sandbox.failCarrier(undefined);
  await resume(channel);
  await eventually(async () =>
    expect((await people(send)).map(({ Outcome }) => Outcome)).toEqual(range(count).map(() => 'Reached')),
  );
  expect(await gotThrough()).toEqual(range(count).map(mobile));
  return send;
}

test.each([
  [21659, 'at-once', 'SMS'],
  [21608, 'at-once', 'SMS'],
  [21210, 'at-once', 'Voice'],
  [20005, 'at-once', 'Voice'],
  [21609, 'at-once', 'Voice'],
  [30033, 'by-callback', 'SMS'],
  [30035, 'by-callback', 'SMS'],
  [30023, 'by-callback', 'SMS'],
  [20005, 'by-callback', 'Voice'],
])(
  "%d %s is our account's fault: everyone gets it once after Resume, and no land line is used",
  async (code, timing, channel) => {
    await expectKeptUntilResume(code, timing, channel, 2);
  },
);

describe('a code that we do not know', () => {
  test.each([
    ['at-once', 'SMS'],
    ['by-callback', 'SMS'],
    ['at-once', 'Voice'],
    ['by-callback', 'Voice'],
  ])("for five numbers in a row is our account's fault, %s, on %s", async (timing, channel) => {
    await expectKeptUntilResume(UNKNOWN_CODE, timing, channel, 6);
  });

  test('for scattered numbers fails only those, and their land lines are tried', async () => {
    const bad = [0, 1, 2, 4, 5, 6];
    for (const at of bad) portal.sandbox.failNumber(`+1${mobile(at)}`, UNKNOWN_CODE);
    await addPeople(7);
    await broadcast(account.admin, CALL);
    await outside.settled();
    await jump(MINUTE);
    await eventually(() => expect(portal.sandbox.calls.length - before.calls).toBe(13));
    expect(await gotThrough()).toEqual([mobile(3), ...bad.map(landLine)]);
    expect(await paused()).toEqual([]);
  });

  test('for five numbers that really are bad pauses the channel only once', async () => {
    for (const at of range(5)) portal.sandbox.failNumber(`+1${mobile(at)}`, UNKNOWN_CODE);
    await addPeople(5);
    const send = await broadcast(account.admin, sms('Hello'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    await resume('SMS');
    await eventually(async () => expect(await statuses(send, 'sms')).toEqual(range(5).map(() => 'Failed')));
    expect(await gotThrough()).toEqual([]);
    expect(await paused()).toEqual([]);
  });

  test('does not bring back a text that Send Again has replaced', async () => {
    portal.sandbox.failCarrier(UNKNOWN_CODE, 'at-once');
    await addPeople(5);
    const send = await broadcast(account.admin, sms('Hello'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    await eventually(async () => expect(await statuses(send, 'sms')).toEqual(range(5).map(() => 'Queued')));
    await resume('SMS');
    await eventually(async () => expect(await statuses(send, 'sms')).toEqual(range(5).map(() => 'Failed')));
    await sendAgain(send, { Channels: ['SMS'] });
    await outside.mail(account.admin.userName, 'Texts are paused');
    await outside.settled();

    portal.sandbox.failCarrier(undefined);
    await resume('SMS');
    expect(await gotThrough()).toEqual(range(5).map(mobile));
  });

  test('for five bad numbers does not hold those behind them for longer than one try', async () => {
    await portal.restart({ environment: { SMS_PER_SECOND: '4' } });
    for (const at of range(5)) portal.sandbox.failNumber(`+1${mobile(at)}`, 21408);
    await addPeople(9);
    const send = await broadcast(account.admin, sms('Hello'));
    await outside.mail(account.admin.userName, 'Texts are paused');
    await jump(6 * MINUTE);
    await eventually(async () =>
      expect(await statuses(send, 'sms')).toEqual(range(9).map((at) => (at < 5 ? 'Failed' : 'Delivered'))),
    );
    expect(await gotThrough()).toEqual([5, 6, 7, 8].map(mobile));
    await portal.restart({ environment: {} });
  });
});

test.each([
  [10004, 'at-once', 'Voice'],
  [10004, 'by-callback', 'Voice'],
  [30001, 'by-callback', 'SMS'],
])('%d %s passes: the same number is tried again, and nothing is paused', async (code, timing, channel) => {
  portal.sandbox.failCarrier(code, timing);
  await addPeople(1);
  const send = await broadcast(account.admin, channel === 'SMS' ? sms('Hello') : CALL);
  await eventually(async () =>
    expect(await send.results(channel.toLowerCase())).toMatchObject([
      { Status: 'Queued', Error: expect.stringContaining(String(code)) },
    ]),
  );
  portal.sandbox.failCarrier(undefined);
  await eventually(async () => expect(await people(send)).toMatchObject([{ Outcome: 'Reached' }]));
  expect(await gotThrough()).toEqual([mobile(0)]);
  expect(await paused()).toEqual([]);
});

test('a fault of the message uses no land line and marks nobody, however often it comes', async () => {
  portal.sandbox.failCarrier(12100, 'by-callback');
  await addPeople(1);
  for (let times = 0; times < 2; times++) {
    const send = await broadcast(account.admin, CALL);
    await eventually(async () => expect(await statuses(send, 'voice')).toEqual(['Mobile Failed']));
  }
  expect(await gotThrough()).toEqual([]);
  expect([await failing(), await paused()]).toEqual([[], []]);
});

test('late word of a refused attempt neither marks the message sent nor fails its next attempt', async () => {
  portal.sandbox.failCarrier(30033, 'by-callback');
  await addPeople(1);
  const send = await broadcast(account.admin, sms('Hello'));
  await outside.mail(account.admin.userName, 'Texts are paused');
  const [{ DeliveryId }] = await send.results('sms');
  const MessageSid = portal.sandbox.texts.at(-1).sid;
  const tell = (fields) =>
    postWebhook(portal, `/hooks/twilio/status/${DeliveryId}`, { MessageSid, ...fields });
  await tell({ MessageStatus: 'sent' });
  expect(await statuses(send, 'sms')).toEqual(['Queued']);

  portal.sandbox.failCarrier(undefined);
  portal.sandbox.setCarrier('silent');
  await resume('SMS');
  await eventually(async () => expect(await statuses(send, 'sms')).toEqual(['Sent']));
  await tell({ MessageStatus: 'undelivered', ErrorCode: '30033' });
  expect([await statuses(send, 'sms'), await paused()]).toEqual([['Sent'], []]);
  expect(await gotThrough()).toEqual([mobile(0)]);
  portal.sandbox.setCarrier('working');
});

test('an emergency that the carrier refuses puts its people on the call list, and is not billed over and over', async () => {
  portal.sandbox.failCarrier(20005, 'by-callback');
  await add({ MobilePhone: mobile(0) });
  const send = await broadcast(account.admin, { IsEmergency: true, ...sms('Fire') });
  for (const what of ['Texts', 'Calls']) await outside.mail(account.admin.userName, `${what} are paused`);
  expect(await people(send)).toMatchObject([{ Outcome: 'NotReached' }]);

  portal.sandbox.failCarrier(undefined);
  await jump(10 * MINUTE);
  await resume('SMS');
  await eventually(async () => expect(await people(send)).toMatchObject([{ Outcome: 'Reached' }]));
  expect(await gotThrough()).toEqual([mobile(0)]);
});
