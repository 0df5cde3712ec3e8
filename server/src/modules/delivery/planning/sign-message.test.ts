import { HOW_TO_STOP } from '@hearthline/shared-api';
import { DAY } from '../../../core/clock';
import { broadcast, sms } from '../../../testing';
import { nightShiftForTests } from '../../../testing/night-shift';

const { portal, outside, account, add, jump, validate, proof, sendAgain } = nightShiftForTests();
const NUMBER = '6175550140';
const SETTINGS = '/api/v2/settings/account';
beforeEach(() => portal.sandbox.failNumber(`+1${NUMBER}`, null));

/** Resolves with the whole of the text that an act brings. */
async function textAfter(act: () => Promise<unknown>): Promise<string> {
  const before = portal.sandbox.texts.length;
  await act();
  await outside.settled();
  const [{ body }] = portal.sandbox.texts.slice(before);
  await outside.text(NUMBER, body);
  return body;
}
const textOf = (words: string) => textAfter(() => broadcast(account.admin, sms(words)));
const reply = (Content: string) =>
  account.admin.post('/api/v2/Inbox/Message/Send', {
    RecipientNumber: NUMBER,
    SentFrom: account.line,
    Content,
  });
const save = async (changes) =>
  account.admin.put(SETTINGS, { ...(await account.admin.get(SETTINGS)).body, ...changes });

test("a text names the community, and a number's first says how to stop, in the preview, the forecast and the proof too", async () => {
  const [ProfileId] = await add({ MobilePhone: NUMBER });
  const words = 'x'.repeat(140);
  const preview = async () =>
    (await account.admin.post('/api/v2/content/preview', { ProfileId, Sms: words })).body.Sms;
  const segments = async () => (await validate(sms(words))).body.Segments;
  const first = `Test House: ${words}\n${HOW_TO_STOP}`;
  expect([await preview(), await segments()]).toEqual([first, 2]);

  let send;
  expect(await textAfter(async () => (send = await broadcast(account.admin, sms(words))))).toBe(first);
  expect((await proof(send)).Wordings).toMatchObject([{ Text: first }]);
  expect([await preview(), await segments()]).toEqual([`Test House: ${words}`, 1]);
  expect(await textOf('Hello')).toBe('Test House: Hello');
});

test('a first text that did not arrive has told nobody how to stop', async () => {
  await add({ MobilePhone: NUMBER });
  portal.sandbox.failNumber(`+1${NUMBER}`, 30003);
  await textOf('One');
  portal.sandbox.failNumber(`+1${NUMBER}`, null);
  expect(await textOf('Two')).toBe(`Test House: Two\n${HOW_TO_STOP}`);
});

test('words that the sender wrote are not added again', async () => {
  await add({ MobilePhone: NUMBER });
  expect(await textOf('Hello from $$CommunityName$$. Text STOP to end.')).toBe(
    'Hello from Test House. Text STOP to end.',
  );
  expect(await textOf('Hello')).toBe('Test House: Hello');
});

test('a short name opens texts, and a save that leaves it out keeps it', async () => {
  await add({ MobilePhone: NUMBER });
  expect((await save({ ShortName: 'x'.repeat(31) })).status).toBe(400);
  await save({ ShortName: 'St. Ann’s' });
  await save({ ShortName: undefined, SenderDisplayName: 'Desk' });
  expect(await textOf('Hello')).toBe(`St. Ann's: Hello\n${HOW_TO_STOP}`);
});

test('a staff text is signed unless the person has written lately, and shows in its thread as it was written', async () => {
  await add({ MobilePhone: NUMBER });
  const longest = 'x'.repeat(600);
  let answer;
  expect(await textAfter(async () => (answer = await reply(longest)))).toBe(
    `Test House: ${longest}\n${HOW_TO_STOP}`,
  );
  expect(answer.body.MessageContent).toBe(longest);
  await portal.sandbox.sendText({ from: `+1${NUMBER}`, to: `+1${account.line}`, body: 'Who is on tonight?' });
  expect(await textAfter(() => reply('Sam is'))).toBe('Sam is');
  await jump(31 * DAY);
  expect(await textAfter(() => reply('Hello again'))).toBe('Test House: Hello again');
});

test('Send Again knows the same words, though it would sign them otherwise', async () => {
  const [, second] = await add({ MobilePhone: NUMBER }, { MobilePhone: NUMBER, SMSOptIn: false });
  let send;
  await textAfter(async () => (send = await broadcast(account.admin, sms('Hello'))));
  const { body: profile } = await account.admin.get(`/api/v2/Profiles/${second}`);
  expect((await account.admin.put(`/api/v2/Profiles/${second}`, { ...profile, SMSOptIn: true })).status).toBe(
    200,
  );
  expect((await sendAgain(send, { Channels: ['SMS'] })).status).toBe(409);
});

test("a call opens with the community's name and gives its number, in the proof too", async () => {
  await add({ MobilePhone: NUMBER });
  const send = await broadcast(account.admin, { VoiceContent: { Content: 'Bingo is at two.' } });
  const heard = await outside.call(NUMBER);
  await outside.settled();
  expect(heard.spoken).toEqual([
    'This is Test House.',
    'Bingo is at two.',
    expect.stringMatching(/^Our number is [\d, ]+\. To stop these calls/),
  ]);
  expect(heard.spoken[2].replace(/\D/g, '')).toBe(account.line);
  expect((await proof(send)).Wordings[0].Text).toMatch(
    /^This is Test House.\nBingo is at two.\nOur number is \(802\) 555-01/,
  );
});
