import { HOUR, MINUTE } from '../../../core/clock';
import { broadcast, mail, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, profile, validate, jump } = nightShiftForTests();

const change = async (id, fields) =>
  account.admin.put(`/api/v2/Profiles/${id}`, { ...(await profile(id)), ...fields });
const outcomes = async (send, part = 'sms') =>
  (await send.results(part, account.admin)).map(({ Status, Note }) => [Status, Note]);
const cancel = ({ event }) =>
  account.admin.post(`/api/v2/event/${event.ID}/instance/${event.StartDate}/cancel`);
const ASLEEP = { BlockBeginTime: '21:00', BlockEndTime: '08:00' };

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

  test('does not count as reaching somebody who shared it, and has another number by then', async () => {
    const [, renumbered] = await add(...Array(2).fill({ MobilePhone: '6175550144', ...ASLEEP }));
    const send = await broadcast(account.admin, sms('Hello'));
    await outside.settled();
    await change(renumbered, { MobilePhone: '6175550149' });
    await jump(9 * HOUR);
    await outside.text('6175550144', 'Hello');
    await outside.settled();
    expect(await outcomes(send)).toEqual([
      ['Delivered', ''],
      ['Skipped', 'Their number was changed before it left'],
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
    Segments: 3,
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
    await outside.settled();
    expect((await cancel(done)).status).toBe(409);
  });
});
