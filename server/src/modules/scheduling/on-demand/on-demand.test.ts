import { toneWav } from '@hearthline/sandbox';
import {
  addRelatives,
  broadcast,
  eventually,
  portalForTests,
  type TestAccount,
  watchOutsideWorld,
} from '../../../testing';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
const [ANN, BOB, OTHER] = ['6175550140', '6175550141', '6175550142'];
const SETTINGS = '/api/v2/settings/messages';

let account: TestAccount;
let ids: string[];
let day = 10;

async function at(time: string) {
  portal.clock.jumpTo(`2041-01-${day}T${time}:00-05:00`);
  if (account) account.admin = await portal.signIn(account.admin.userName);
}

beforeEach(async () => {
  day += 2;
  await at('09:00');
  account = await portal.addAccount();
  ids = await addRelatives(
    account.admin,
    { FirstName: 'Ann', MobilePhone: ANN, OnDemand: OTHER, OnDemandOptIn: true },
    { FirstName: 'Bob', LandLine: BOB },
  );
});

const dial = (from: string, keys = []) =>
  portal.sandbox.dial({ from: `+1${from}`, to: `+1${account.line}`, keys });
const hear = async (from: string) => (await dial(from)).spoken.join(' ');

async function offer(Content: string, fields = {}) {
  const send = await broadcast(account.admin, {
    VoiceMessageType: 'OnDemand',
    VoiceContent: { Content },
    ...fields,
  });
  await outside.settled();
  return send.event.ID;
}

test('a known caller hears the greeting and their own messages, and nobody is called', async () => {
  await account.admin.put(SETTINGS, { OnDemandGreeting: 'Welcome to Oak & Elm.' });
  await offer('Lunch is soup, $$FirstName$$.');
  await offer('Your parcel has come.', { GroupIds: [], ProfileIds: [ids[0]] });

  expect(await hear(ANN)).toMatch(/^Welcome to Oak & Elm. You have 2 messages.*parcel.*soup, Ann/);
  expect(await hear(OTHER)).toContain('soup, Ann');
  expect(await hear(BOB)).toMatch(/You have 1 message. Lunch is soup, Bob. To listen/);
  expect(await hear('6175550199')).toMatch(/^Welcome to Oak & Elm. We do not know the number[^]*9 1 1.$/);
  expect((await dial(BOB, ['1'])).spoken.filter((words) => words.includes('soup'))).toHaveLength(2);

  await account.admin.post(`/api/v2/Profiles/${ids[1]}/archive`, { Reason: 'MovedOut' });
  expect(await hear(BOB)).not.toContain('soup');
});

test('a message is current for an hour, or with All Day until the day ends', async () => {
  const id = await offer('Lunch is soup.');
  await at('09:59');
  expect(await hear(ANN)).toContain('soup');
  await at('10:01');
  expect(await hear(ANN)).toContain('no messages');
  await account.admin.put(`/api/v2/event/${id}/expirationtime`, { ExpirationTime: '23:59' });
  await at('23:59');
  expect(await hear(ANN)).toContain('soup');
  day += 1;
  await at('00:00');
  expect(await hear(ANN)).toContain('no messages');
});

test('a wrong All Day message is corrected or taken off, and its record stays', async () => {
  const onTheLine = async () => (await account.admin.get('/api/v2/ondemand/messages')).body;
  const Date = `2041-01-${day}`;
  const wrong = await offer('Lunch is at one.', { ExpirationTime: '23:59' });
  await at('11:00');
  expect(await onTheLine()).toMatchObject([
    { EventId: wrong, OccurrenceDate: Date, Words: 'Lunch is at one.' },
  ]);

  const right = await offer('Lunch is at noon.', {
    ExpirationTime: '23:59',
    Corrects: { EventId: wrong, Date },
  });
  expect(await hear(ANN)).toMatch(/You have 1 message. Lunch is at noon./);
  const record = await account.admin.get(`/api/v2/event/${wrong}/instance/${Date}`);
  expect(record.body).toMatchObject({ OccurrenceStatus: 'Started', OffTheLineDateUTC: expect.any(String) });

  const calendar = await account.admin.post('/api/v2/calendar/CalendarEventsFilter', {
    startDate: Date,
    endDate: Date,
  });
  expect(calendar.body.map(({ IsOffTheLine }) => IsOffTheLine)).toEqual([true, false]);

  const takeOff = (user, id) => user.delete(`/api/v2/event/${id}/instance/${Date}/ondemand`);
  expect((await takeOff((await portal.addAccount()).admin, right)).status).toBe(404);
  expect((await takeOff(account.admin, right)).status).toBe(204);
  expect(await hear(ANN)).toContain('no messages');
  expect(await onTheLine()).toEqual([]);
  expect(
    (await account.admin.put(`/api/v2/event/${right}/expirationtime`, { ExpirationTime: '23:59' })).status,
  ).toBe(409);
});

test('a wrong emergency is taken off the line too', async () => {
  const { event } = await broadcast(account.admin, {
    IsEmergency: true,
    SMSContent: { Content: 'Go to the school.' },
  });
  await Promise.all([outside.text(ANN, 'Go to the school.'), outside.call(ANN), outside.call(BOB)]);
  await outside.settled();
  expect(await hear(ANN)).toContain('school');
  await account.admin.delete(`/api/v2/event/${event.ID}/instance/${event.StartDate}/ondemand`);
  expect(await hear(ANN)).toContain('no messages');
});

test('Both calls out as well, a recording is played, and a deleted message is not', async () => {
  const VoiceRecording = { FileName: 'menu.wav', Data: toneWav().toString('base64') };
  const id = await offer('', {
    VoiceMessageType: 'Both',
    VoiceContent: { VoiceType: 'Recording', VoiceRecording },
  });
  await Promise.all([outside.call(ANN), outside.call(BOB)]);
  const call = await dial(ANN);
  expect(call.status).toBe('completed');
  expect(JSON.stringify(call.transcript)).toMatch(/play/i);
  await account.admin.delete(`/api/v2/event/${id}`);
  expect(await hear(ANN)).toContain('no messages');
});

test('an emergency that was sent again is heard once', async () => {
  const MISSED = '6175550143';
  const ProfileIds = await addRelatives(account.admin, { LandLine: MISSED });
  portal.sandbox.failNumber(`+1${MISSED}`, 21211);
  const fields = { IsEmergency: true, GroupIds: [], ProfileIds, SMSContent: { Content: 'Storm.' } };
  const { event } = await broadcast(account.admin, fields);
  await outside.settled();
  await at('09:30');
  const path = `/api/v2/event/${event.ID}/instance/${event.StartDate}/resend`;
  expect((await account.admin.post(path, { Channels: ['Voice'] })).status).toBe(200);
  await outside.settled();
  expect(await hear(MISSED)).toContain('You have 1 message. Storm. To listen');
  await at('10:15');
  expect(await hear(MISSED)).toContain('You have 1 message. Storm. To listen');
});

test('quiet hours hold those with no window of their own, until they end or are lifted', async () => {
  await addRelatives(account.admin, { MobilePhone: OTHER, BlockBeginTime: '22:00', BlockEndTime: '06:00' });
  expect((await account.admin.put(SETTINGS, { QuietBeginTime: '20:00' })).body.Message).toContain(
    'both a start and an end',
  );
  const { body } = await account.admin.put(SETTINGS, { QuietBeginTime: '20:00', QuietEndTime: '10:00' });
  const send = await broadcast(account.admin, { SMSContent: { Content: 'News' } });
  await outside.text(OTHER, 'News');
  await eventually(async () =>
    expect(await send.results('sms')).toContainEqual(
      expect.objectContaining({ FirstName: 'Ann', Status: 'Held' }),
    ),
  );
  expect((await account.admin.put(SETTINGS, { Version: body.Version - 1 })).status).toBe(409);
  await account.admin.put(SETTINGS, { Version: body.Version });
  await outside.text(ANN, 'News');
});
