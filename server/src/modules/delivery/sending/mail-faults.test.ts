import { DAY, MINUTE } from '../../../core/clock';
import { broadcast, eventually, mail, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, jump, validate, people, proof, sendAgain, paused, resume, failing } =
  nightShiftForTests();
const EMAIL = { EmailContent: mail('Hello') };
const address = (at: number) => `account${account.id}.person${at}@example.org`;
const addPeople = (length: number) => add(...Array.from({ length }, (_, at) => ({ Email: address(at) })));
const expectPeople = (send, expected) =>
  eventually(async () => expect(await people(send)).toMatchObject(expected));

test.each(['554 5.7.1 Client host rejected', '550 Sender verify failed'])(
  '"%s" is our fault: the mail is kept, and marks no address',
  async (reply) => {
    await addPeople(1);
    portal.sandbox.failAddress(address(0), [reply]);
    const send = await broadcast(account.admin, EMAIL);
    await outside.mail(account.admin.userName, 'are paused');
    expect(await failing()).toEqual([]);
    portal.sandbox.failAddress(address(0), []);
    await resume('Email');
    await outside.mail(address(0));
    await expectPeople(send, [{ Outcome: 'Reached' }]);
  },
);

test('a refused From holds only its own mails, and the Admin is told once', async () => {
  const From = 'director@example.org';
  portal.sandbox.refuseSender(From, '554 5.2.252 SendAsDenied', 'DATA');
  const ids = await addPeople(120);
  const refused = { EmailContent: { ...mail('Hello', 'Refused'), From } };
  const first = await broadcast(account.admin, refused);
  await outside.mail(account.admin.userName, `E-mails from ${From} are paused`);
  await broadcast(account.admin, {
    GroupIds: [],
    ProfileIds: ids.slice(0, 4),
    EmailContent: mail('Hello', 'Good'),
  });
  for (const at of [0, 1, 2, 3]) await outside.mail(address(at), 'Good');
  // Those that were in hand at the first refusal join the rest once they are refused too.
  await eventually(async () =>
    expect(await paused()).toMatchObject([
      { Channel: 'Email', Sender: From, Waiting: 120, Reason: expect.stringContaining('5.2.252') },
    ]),
  );
  expect((await validate(refused)).body.PausedChannels).toEqual(['Email']);
  expect((await validate(EMAIL)).body.PausedChannels).toEqual([]);
  expect(await failing()).toEqual([]);

  portal.sandbox.refuseSender(From, undefined);
  await resume('Email');
  await first.finished();
  for (const at of ids.keys()) await outside.mail(address(at), 'Refused');
  expect(await paused()).toEqual([]);
});

describe('a mail that comes back', () => {
  test('for want of a mailbox is Failed and not reached, in the proof too, and marks the address', async () => {
    await addPeople(2);
    portal.sandbox.bounceAddress(address(0), 'no-such-user');
    const send = await broadcast(account.admin, EMAIL);
    for (const at of [0, 1]) await outside.mail(address(at));
    await expectPeople(send, [{ Outcome: 'NotReached', IsOnlyMailed: false }, { Outcome: 'Reached' }]);
    await eventually(async () =>
      expect(await send.results('email')).toMatchObject([
        { Status: 'Failed', Error: expect.stringContaining('5.1.1') },
        { Status: 'Sent' },
      ]),
    );
    expect((await proof(send)).Others.map(({ Attempts }) => Attempts[0].IsReached)).toEqual([false, true]);
    expect(await failing()).toMatchObject([{ Destination: address(0), IsRejected: true }]);
  });

  test('as a delay notice or an out-of-office reply is no failure, and as a block marks nobody', async () => {
    await addPeople(3);
    portal.sandbox.bounceAddress(address(0), 'delayed');
    portal.sandbox.bounceAddress(address(1), 'out-of-office');
    portal.sandbox.bounceAddress(address(2), 'blocked');
    const send = await broadcast(account.admin, EMAIL);
    await eventually(async () =>
      expect((await send.results('email')).map(({ Status }) => Status)).toEqual(['Sent', 'Sent', 'Failed']),
    );
    for (const at of [0, 1, 2]) await outside.mail(address(at));
    expect([await failing(), await paused()]).toEqual([[], []]);
  });
});

describe('where bounces are not read', () => {
  test('a mail alone is not confirmed, and Send Again offers another way but no second mail', async () => {
    await portal.restart({ readsBounces: false });
    await add({ Email: address(0), MobilePhone: '6175550140' });
    const send = await broadcast(account.admin, EMAIL);
    await outside.mail(address(0));
    await expectPeople(send, [
      { Outcome: 'NotReached', IsOnlyMailed: true, Messages: [{ IsUnconfirmed: true }] },
    ]);
    expect(await send.results('email')).toMatchObject([{ Status: 'Sent', IsUnconfirmed: true }]);
    expect((await proof(send)).Others[0].Attempts).toMatchObject([
      { How: 'Mailed, not confirmed (sandbox)', IsReached: false },
    ]);

    await portal.restart({ readsBounces: true });
    expect((await sendAgain(send, { Channels: ['Email'] })).status).toBe(409);
    await sendAgain(send, { Channels: ['SMS'] });
    await outside.text('6175550140', 'News: Hello');
    await expectPeople(send, [{ Outcome: 'Reached', IsOnlyMailed: false }]);
  });

  test('an accepted mail does not clear an address that has bounced', async () => {
    await addPeople(1);
    portal.sandbox.bounceAddress(address(0), 'no-such-user');
    await broadcast(account.admin, EMAIL);
    await eventually(async () => expect(await failing()).toHaveLength(1));
    await portal.restart({ readsBounces: false });
    await (await broadcast(account.admin, EMAIL)).finished();
    for (let times = 0; times < 2; times++) await outside.mail(address(0));
    expect(await failing()).toMatchObject([{ Destination: address(0), IsRejected: true }]);
    await portal.restart({ readsBounces: true });
  });

  test('because the mailbox is down, a mail counts only once it is read again', async () => {
    // The accounts of earlier tests would be told too.
    await jump(8 * DAY);
    await addPeople(1);
    const send = await broadcast(account.admin, EMAIL);
    await outside.mail(address(0));
    await expectPeople(send, [{ Outcome: 'Reached' }]);
    const { bounces } = portal.sandbox;
    const { imapUrl } = bounces;
    bounces.imapUrl = Object.assign(new URL(imapUrl), { pathname: '/Missing' }).href;
    await portal.restart();
    bounces.imapUrl = imapUrl;
    await outside.mail(account.admin.userName, 'Bounced e-mails are not being read');
    await expectPeople(send, [{ Outcome: 'NotReached', IsOnlyMailed: true }]);
    await portal.restart();
    await expectPeople(send, [{ Outcome: 'Reached' }]);
  });
});

describe('the pace', () => {
  test('of mail follows its settings, and so does the forecast', async () => {
    await addPeople(3);
    const seconds = async () => (await validate(EMAIL)).body.Seconds;
    await portal.restart({ environment: { SMTP_CONNECTIONS: '1' } });
    expect(await seconds()).toBe(3);
    await portal.restart({ environment: { MAILS_PER_SECOND: String(1 / 240) } });
    expect(await seconds()).toBe(720);

    const send = await broadcast(account.admin, EMAIL);
    for (const at of [0, 1, 2]) {
      await outside.mail(address(at));
      await eventually(async () =>
        expect((await send.results('summary', account.admin))[0].Waiting).toBe(2 - at),
      );
      await jump(4 * MINUTE);
    }
  });

  test('is not thrown by a clock that ran an hour fast during a send', async () => {
    await outside.settled();
    await portal.restart({ environment: { SMS_PER_SECOND: '0.01', CALLS_PER_SECOND: '0.01' } });
    const [first] = await add({ MobilePhone: '6175550141' }, { MobilePhone: '6175550142' });
    await jump(60 * MINUTE);
    await broadcast(account.admin, { ...sms('Hello'), VoiceContent: { Content: 'Hello' } });
    await outside.text('6175550141', 'Hello');
    await outside.call('6175550141');

    await jump(-60 * MINUTE);
    await outside.text('6175550142', 'Hello');
    await outside.call('6175550142');
    await jump(-60 * MINUTE);
    await broadcast(account.admin, { IsEmergency: true, GroupIds: [], ProfileIds: [first], ...sms('Fire') });
    await outside.text('6175550141', 'Fire');
    await outside.call('6175550141');
  });
});
