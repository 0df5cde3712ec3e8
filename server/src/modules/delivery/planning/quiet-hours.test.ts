import { HOUR } from '../../../core/clock';
import { broadcast, eventually, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, jump, validate, sendAgain } = nightShiftForTests();
const [ANN, BEN] = ['6175550140', '6175550141'];
const addAnnAndBen = () =>
  add(
    { FirstName: 'Ann', MobilePhone: ANN },
    { FirstName: 'Ben', MobilePhone: BEN, BlockBeginTime: '22:00', BlockEndTime: '07:00' },
  );

describe('a new account', () => {
  beforeEach(async () => void Object.assign(account, await portal.addAccount({ hasQuietHours: undefined })));

  test('holds texts from 21:00 to 08:00, and the forecast says whose', async () => {
    expect((await account.admin.get('/api/v2/settings/messages')).body).toMatchObject({
      QuietBeginTime: '21:00',
      QuietEndTime: '08:00',
    });
    await addAnnAndBen();
    expect((await validate(sms('Hello'))).body).toMatchObject({
      HeldPeopleCount: 2,
      HeldByQuietHours: 1,
      HeldPeople: [
        { FirstName: 'Ann', Until: '08:00', IsOwnWindow: false },
        { FirstName: 'Ben', Until: '07:00', IsOwnWindow: true },
      ],
    });
    const send = await broadcast(account.admin, sms('Hello'));
    await eventually(async () =>
      expect(await send.results('sms')).toMatchObject([{ Status: 'Held' }, { Status: 'Held' }]),
    );
    await jump(9 * HOUR);
    for (const number of [ANN, BEN]) await outside.text(number, 'Hello');
  });

  test("sends at night when the sender chooses, except in a person's own window", async () => {
    await addAnnAndBen();
    const fields = { ...sms('Hello'), IgnoresQuietHours: true };
    expect((await validate(fields)).body).toMatchObject({
      HeldByQuietHours: 0,
      HeldPeople: [{ FirstName: 'Ben' }],
    });
    const send = await broadcast(account.admin, fields);
    await outside.text(ANN, 'Hello');
    expect((await send.results('sms'))[1].Status).toBe('Held');
    const created = (await portal.audit(account.id)).find(({ action }) => action === 'event.created');
    expect(created.details).toMatchObject({ ignoresQuietHours: true });
  });

  test('asks again for Send Again, and carries the choice on to a land line', async () => {
    await add({ MobilePhone: ANN, LandLine: BEN, SMSOptIn: false });
    const send = await broadcast(account.admin, sms('Hello'));
    await send.finished();
    portal.sandbox.takeCalls(`+1${ANN}`, 'busy');
    await sendAgain(send, { Channels: ['Voice'], IgnoresQuietHours: true });
    for (const number of [ANN, BEN]) await outside.call(number);
  });
});

test('a likely opt-out gets no broadcast, even one that was waiting, but emergencies and replies go', async () => {
  await add({ MobilePhone: BEN, BlockBeginTime: '22:00', BlockEndTime: '07:00' });
  const held = await broadcast(account.admin, sms('Bingo'));
  await eventually(async () => expect(await held.results('sms')).toMatchObject([{ Status: 'Held' }]));
  await portal.sandbox.sendText({ from: `+1${BEN}`, to: `+1${account.line}`, body: 'Stop texting me' });
  await jump(9 * HOUR);
  const skipped = [{ Status: 'Skipped', Note: expect.stringContaining('may have asked to stop') }];
  for (const send of [held, await broadcast(account.admin, sms('Choir'))])
    await eventually(async () => expect(await send.results('sms', account.admin)).toMatchObject(skipped));

  await account.admin.post('/api/v2/Inbox/Message/Send', {
    SentFrom: account.line,
    RecipientNumber: BEN,
    Content: 'Are you well?',
  });
  await outside.text(BEN, 'Are you well?');
  await broadcast(account.admin, { IsEmergency: true, ...sms('Fire') });
  await outside.text(BEN, 'Fire');
  await outside.call(BEN);
});
