import moment from 'moment-timezone';
import { HOUR } from '../../core/clock';
import {
  addRelatives,
  broadcast,
  eventually,
  mail,
  portalForTests,
  postWebhook,
  sms,
  type TestAccount,
  watchOutsideWorld,
} from '../../testing';
import { accepted } from '../../testing/planner';

const portal = portalForTests();
const outside = watchOutsideWorld(portal);
const [ANN, BOB, CY] = ['6175550140', '6175550141', '6175550142'];
const ASKED = 'Picnic?\nReply 1 for Yes, 2 for No, 3 for Café & <tea>.';
const SURVEY = {
  EventType: 'survey',
  SurveyResponses: [{ Response: 'Yes' }, { Response: 'No' }, { Response: 'Café & <tea>' }],
  SMSContent: { Content: 'Picnic?' },
};

let account: TestAccount;
beforeEach(async () => {
  account = await portal.addAccount();
});

const reply = (from: string, body: string) =>
  portal.sandbox.sendText({ from: `+1${from}`, to: `+1${account.line}`, body });
const answersOf = async ({ event }) =>
  (await account.admin.get(`/api/v2/event/${event.ID}/instance/${event.StartDate}/answers`)).body;
const keysOf = async (send) => (await answersOf(send)).People.map(({ Keypress }) => Keypress);
const unread = async () => (await account.admin.get('/api/v2/Inbox/UnreadConversationCount')).body;
const linkIn = ({ html }, key: string) =>
  new RegExp(`href="([^"]*/hooks/answer/[^"]*key=${key})"`).exec(html)[1];

async function jump(milliseconds: number) {
  portal.clock.jump(milliseconds);
  account.admin = await portal.signIn(account.admin.userName);
}

async function ask(fields = {}, text = ASKED) {
  const send = await broadcast(account.admin, { ...SURVEY, ...fields });
  await outside.text(ANN, text);
  await outside.settled();
  return send;
}

test('a survey is answered by keypress, text and link, and names who has not answered', async () => {
  await addRelatives(
    account.admin,
    { MobilePhone: ANN, MobilePhoneOptIn: false },
    { LandLine: BOB },
    { Email: 'cy@example.org' },
    { MobilePhone: CY, MobilePhoneOptIn: false },
    {},
  );
  portal.sandbox.takeCalls(`+1${BOB}`, { keys: ['2'] });
  const send = await ask({ VoiceContent: { Content: 'Picnic?' }, EmailContent: mail('<p>Picnic?</p>') });
  await Promise.all([outside.call(BOB), outside.text(CY, ASKED)]);
  await reply(ANN, ' YES! ');
  const link = linkIn(await outside.mail('cy@example.org'), '3');

  expect(await (await fetch(link)).text()).toContain('checked> Café &amp; &lt;tea&gt;');
  expect(await keysOf(send)).toEqual(['1', '2', null, null, null]);
  await fetch(link, { method: 'POST', body: new URLSearchParams({ key: '3' }) });

  const { Choices, People, IsOpen } = await answersOf(send);
  expect([IsOpen, Choices.map(({ Count }) => Count)]).toEqual([true, [1, 1, 1]]);
  expect(People.map(({ AnsweredBy }) => AnsweredBy)).toEqual(['Text', 'Keypress', 'Link', null, null]);
  expect(People.map(({ Problem }) => Boolean(Problem))).toEqual([false, false, false, false, true]);
  expect((await fetch(link.replace(/.(?=\?key)/, '-x'))).status).toBe(404);
});

test('an answer shows in its thread without asking to be read, other text asks, and a later answer wins', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN });
  const send = await ask();
  await reply(ANN, 'cafe & <TEA>');
  expect([await keysOf(send), await unread()]).toEqual([['3'], 0]);
  await reply(ANN, '2');
  await reply(ANN, 'No idea, 1 of us may come');
  expect([await keysOf(send), await unread()]).toEqual([['2'], 1]);
  const [{ ConversationId }] = (await account.admin.get('/api/v2/Inbox/smsConversations')).body
    .SmsConversations;
  const { body } = await account.admin.get(`/api/v2/Inbox/SMSConversations/${ConversationId}/Messages`);
  expect(body.Messages).toHaveLength(4);
});

test('a text answers only the latest survey, and only for 48 hours', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN, Email: 'ann@example.org' });
  const first = await ask();
  const second = await ask({ EmailContent: mail('<p>Picnic?</p>') });
  const link = linkIn(await outside.mail('ann@example.org'), '2');
  await jump(47 * HOUR);
  await reply(ANN, '1');
  expect([await keysOf(first), await keysOf(second)]).toEqual([[null], ['1']]);

  await jump(2 * HOUR);
  await reply(ANN, '2');
  const late = await fetch(link, { method: 'POST', body: new URLSearchParams({ key: '2' }) });
  expect(await late.text()).toContain('This has closed');
  expect([await keysOf(second), await unread()]).toEqual([['1'], 1]);
  expect((await account.admin.get('/api/v2/event/type/survey?statusType=Complete')).body.Events).toHaveLength(
    2,
  );
});

test('people on one number share its answer, and a YES that lifts a STOP is none', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN }, { MobilePhone: ANN });
  const send = await ask();
  await reply(ANN, 'STOP');
  await reply(ANN, 'Yes');
  expect(await keysOf(send)).toEqual([null, null]);
  await reply(ANN, 'Yes');
  await outside.text(ANN, 'Recorded for Person 0 Example and Person 1 Example: Yes');
  expect((await answersOf(send)).People).toMatchObject(Array(2).fill({ Keypress: '1', IsShared: true }));
});

test.each([0, 1])(
  'the answer to a shared text is not that of somebody who has died since (%i)',
  async (dead) => {
    const people = await addRelatives(account.admin, { MobilePhone: ANN }, { MobilePhone: ANN });
    const send = await ask();
    await accepted(account.admin.post(`/api/v2/Profiles/${people[dead]}/archive`, { Reason: 'Deceased' }));
    await reply(ANN, 'Yes');
    expect((await answersOf(send)).People).toMatchObject([{ ProfileId: people[1 - dead], Keypress: '1' }]);
  },
);

describe('two people on one mobile, who are asked by name', () => {
  let send, ann: string;
  const receipt = (name: string, answer: string) =>
    outside.text(ANN, `Recorded for ${name} Example: ${answer}`);

  async function askBoth(fields = {}) {
    [ann] = await addRelatives(
      account.admin,
      { FirstName: 'Ann', MobilePhone: ANN, Email: 'ann@example.org' },
      { FirstName: 'Bob', MobilePhone: ANN },
    );
    send = await ask({ ...sms('$$FirstName$$: Picnic?'), ...fields }, `Ann: ${ASKED}`);
    await outside.text(ANN, `Bob: ${ASKED}`);
  }

  test('answer in turn, are told for whom, and then correct the last', async () => {
    await askBoth();
    await reply(ANN, '1');
    await receipt('Ann', 'Yes');
    expect(await keysOf(send)).toEqual(['1', null]);
    await reply(ANN, 'No');
    await receipt('Bob', 'No');
    expect(await keysOf(send)).toEqual(['1', '2']);
    await reply(ANN, '3');
    await receipt('Bob', 'Café & <tea>');
    expect([await keysOf(send), await unread()]).toEqual([['1', '3'], 0]);
  });

  test('one who has answered by link is passed over', async () => {
    await askBoth({ EmailContent: mail('<p>Picnic?</p>') });
    const link = linkIn(await outside.mail('ann@example.org'), '1');
    await fetch(link, { method: 'POST', body: new URLSearchParams({ key: '1' }) });
    await reply(ANN, '2');
    await receipt('Bob', 'No');
    expect(await keysOf(send)).toEqual(['1', '2']);
  });

  test('nobody answers for one who has died since', async () => {
    await askBoth();
    await accepted(account.admin.post(`/api/v2/Profiles/${ann}/archive`, { Reason: 'Deceased' }));
    await reply(ANN, '2');
    const { People } = await answersOf(send);
    expect(People.filter(({ Keypress }) => Keypress)).toMatchObject([{ FirstName: 'Bob', Keypress: '2' }]);
  });
});

test("a number's new owner does not answer for its former one", async () => {
  const [ann] = await addRelatives(account.admin, { MobilePhone: ANN });
  const send = await ask();
  const profile = await accepted(account.admin.get(`/api/v2/Profiles/${ann}`));
  await accepted(account.admin.put(`/api/v2/Profiles/${ann}`, { ...profile, MobilePhone: BOB }));
  await addRelatives(account.admin, { FirstName: 'Vic', MobilePhone: ANN });
  await reply(ANN, '1');
  expect([await keysOf(send), await unread()]).toEqual([[null], 1]);
});

test('an answer counts as people type it, and goes to the newest open question that it fits', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN });
  const dishes = { ...sms('Lunch?'), SurveyResponses: [{ Response: 'Soup' }, { Response: 'Fish' }] };
  const lunch = await ask(dishes, 'Lunch?\nReply 1 for Soup, 2 for Fish.');
  const picnic = await ask();
  for (const [text, key] of [
    ['1. Yes', '1'],
    ['n', '2'],
    ['Y', '1'],
    ['No thanks', '2'],
    ['Yes 👍', '1'],
  ]) {
    await reply(ANN, text);
    expect([text, await keysOf(picnic), await unread()]).toEqual([text, [key], 0]);
  }
  await reply(ANN, 'Fish');
  await reply(ANN, '-2');
  expect([await keysOf(lunch), await keysOf(picnic)]).toEqual([['2'], ['1']]);
});

test('an answer counts but stays unread when staff have written since', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN });
  const send = await ask();
  const text = { SentFrom: account.line, RecipientNumber: ANN, Content: 'Shall I call you?' };
  await accepted(account.admin.post('/api/v2/Inbox/Message/Send', text));
  await outside.text(ANN, text.Content);
  await reply(ANN, 'Yes');
  expect([await keysOf(send), await unread()]).toEqual([['1'], 1]);
});

test('a question that is held cannot be answered', async () => {
  const now = moment.tz(portal.clock.now(), 'America/New_York');
  const window = {
    BlockBeginTime: now.clone().subtract(1, 'hour').format('HH:mm'),
    BlockEndTime: now.clone().add(1, 'hour').format('HH:mm'),
  };
  await addRelatives(account.admin, { MobilePhone: ANN, ...window });
  const send = await broadcast(account.admin, SURVEY);
  await eventually(async () => expect(await send.results('sms')).toMatchObject([{ Status: 'Held' }]));
  await reply(ANN, '1');
  expect([await keysOf(send), await unread()]).toEqual([[null], 1]);
});

test('a key counts at the address that a call was given before an upgrade', async () => {
  await addRelatives(account.admin, { LandLine: BOB });
  portal.sandbox.takeCalls(`+1${BOB}`, { keys: [] });
  const send = await broadcast(account.admin, {
    ...SURVEY,
    SMSContent: null,
    VoiceContent: { Content: 'Picnic?' },
  });
  await outside.call(BOB);
  const { id } = await portal.context.database.asAccount(account.id, (tx) =>
    tx.selectFrom('delivery').select('id').executeTakeFirstOrThrow(),
  );
  await postWebhook(portal, `/hooks/twilio/call/${id}/key?prompt=1`, { Digits: '2' });
  expect(await keysOf(send)).toEqual(['2']);
});

test('an emergency asks to be confirmed on every channel', async () => {
  await addRelatives(account.admin, { MobilePhone: ANN, Email: 'ann@example.org' });
  const emergency = {
    EventType: 'Announcements',
    IsEmergency: true,
    AsksToConfirm: true,
    SMSContent: { Content: 'Fire' },
  };
  const send = await ask(emergency, 'Fire\nReply 1 to confirm that you got this.');
  expect((await outside.call(ANN)).spoken).toEqual([
    'This is Test House.',
    'Fire',
    'Press 1 to confirm that you got this message.',
    expect.stringMatching(/^Our number is [\d, ]+\.$/),
  ]);
  expect((await outside.mail('ann@example.org')).html).toContain('Confirm that you got this');
  await reply(ANN, 'Ok, thank you');
  expect((await answersOf(send)).Choices).toEqual([{ Keypress: '1', Response: 'Confirmed', Count: 1 }]);
});

test.each([
  [[], 'at least one answer'],
  [['Keep', 'Cancel'], '"Cancel" cannot be an answer'],
  [['Yes', 'yes!'], 'could mean key 1 or key 2'],
  [['2', '1'], 'could mean key 2 or key 1'],
])('the answers %j are refused', async (answers, cause) => {
  const SurveyResponses = answers.map((Response) => ({ Response }));
  await expect(broadcast(account.admin, { ...SURVEY, SurveyResponses })).rejects.toThrow(cause);
});
