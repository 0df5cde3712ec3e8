import { randomUUID } from 'node:crypto';
import {
  addRelatives,
  broadcast,
  eventually,
  portalForTests,
  postWebhook,
  type TestAccount,
} from '../../testing';

// As behind a proxy: Twilio signs the https address, and the request arrives over http at another.
const portal = portalForTests({ environment: { PUBLIC_URL: 'https://127.0.0.1:1/' } });
let account: TestAccount;
beforeEach(async () => (account = await portal.addAccount()));

const INBOX = '/api/v2/Inbox';
const inbound = (fields = {}) => ({
  MessageSid: `SM${randomUUID()}`,
  From: '+16175550144',
  To: `+1${account.line}`,
  Body: 'Hello',
  ...fields,
});
const receive = (fields = {}, altered?) => postWebhook(portal, '/hooks/twilio/sms', inbound(fields), altered);
const conversations = async (query = '') =>
  (await account.admin.get(`${INBOX}/smsConversations${query}`)).body.SmsConversations;
const thread = async (id: number) =>
  (await account.admin.get(`${INBOX}/SMSConversations/${id}/Messages`)).body.Messages;
const unread = async () => (await account.admin.get(`${INBOX}/UnreadConversationCount`)).body;
const text = (fields = {}, headers?) =>
  account.admin.post(
    `${INBOX}/Message/Send`,
    { SentFrom: account.line, RecipientNumber: '(617) 555-0144', Content: 'Yes', ...fields },
    headers,
  );
const textsSent = () => portal.sandbox.texts.filter(({ from }) => from === `+1${account.line}`);

describe('a webhook', () => {
  test('signed for the public address is accepted, and refused once its Body is altered', async () => {
    expect((await receive()).status).toBe(200);
    expect(await receive({}, { Body: 'Altered' })).toMatchObject({
      status: 403,
      body: { Message: expect.stringContaining('signature does not match') },
    });
    expect((await portal.visitor.post('/hooks/twilio/sms', new URLSearchParams(inbound()))).status).toBe(403);
    const [{ ConversationId }] = await conversations();
    expect(await thread(ConversationId)).toMatchObject([{ MessageContent: 'Hello' }]);
  });

  test('that is posted again is one message, and does not make a read conversation unread', async () => {
    await Promise.all([receive({ MessageSid: 'SM1' }), receive({ MessageSid: 'SM1' })]);
    const [{ ConversationId }] = await conversations();
    expect(await unread()).toBe(1);
    await account.admin.put(`${INBOX}/${ConversationId}/isRead`, { isRead: true });
    await receive({ MessageSid: 'SM1' });
    expect([await unread(), (await thread(ConversationId)).length]).toEqual([0, 1]);
  });

  test('for a number that no account has is refused with the cause', async () => {
    expect(await receive({ To: '+19995550100' })).toMatchObject({
      status: 404,
      body: { Message: expect.stringContaining('9995550100') },
    });
  });

  test('is kept whatever it holds and whoever sent it', async () => {
    await receive({ From: '+447700900123', Body: '<b>Hi\0</b> 👋' });
    expect(await conversations()).toMatchObject([
      {
        ProfileNumber: '+447700900123',
        Profiles: [],
        LastRecievedMessage: { MessageContent: '<b>Hi</b> 👋' },
      },
    ]);
  });
});

test('a broadcast, a text to (617) 555-0144 and a reply from +16175550144 are one conversation', async () => {
  await addRelatives(
    account.admin,
    { FirstName: 'Ann', MobilePhone: '617.555.0144' },
    { FirstName: 'Bo', MobilePhone: '6175550144' },
  );
  await (await broadcast(account.admin, { SMSContent: { Content: 'Picnic today' } })).finished();
  await text({ Content: 'Are you coming?' });
  await receive({ Body: 'On my way' });

  const list = await conversations();
  expect(list).toMatchObject([
    {
      ProfileNumber: '6175550144',
      AccountNumber: account.line,
      IsRead: false,
      Profiles: [{ FirstName: 'Ann' }, { FirstName: 'Bo' }],
    },
  ]);
  await eventually(async () =>
    expect(await thread(list[0].ConversationId)).toMatchObject([
      { MessageType: 'Reply', MessageContent: 'On my way' },
      { MessageType: 'Direct', MessageContent: 'Are you coming?', Status: 'Sent', SentBy: 'Test User' },
      { MessageType: 'Broadcast', MessageContent: 'Picnic today', Status: 'Sent' },
    ]),
  );
});

test('conversations are paged, newest reply first', async () => {
  for (const last of [1, 2, 3, 1]) await receive({ From: `+1617555010${last}` });
  const numbers = async (query: string) =>
    (await conversations(query)).map(({ ProfileNumber }) => ProfileNumber.at(-1));
  expect([await numbers('?PerPage=2'), await numbers('?perpage=2&PAGE=2')]).toEqual([['1', '3'], ['2']]);
});

test('a number that two accounts know is seen only by the one that it wrote to', async () => {
  const other = await portal.addAccount();
  await addRelatives(other.admin, { MobilePhone: '6175550144' });
  await receive();
  const [{ ConversationId, Profiles }] = await conversations();
  expect(Profiles).toEqual([]);
  expect((await other.admin.get(`${INBOX}/smsConversations`)).body.SmsConversations).toEqual([]);
  expect((await other.admin.get(`${INBOX}/SMSConversations/${ConversationId}/Messages`)).status).toBe(404);
  expect((await other.admin.put(`${INBOX}/${ConversationId}/isRead`, { isRead: true })).status).toBe(404);
});

describe('a direct text', () => {
  test('goes once for a repeated Idempotency-Key, and is audited', async () => {
    await addRelatives(account.admin, { MobilePhone: '6175550144' });
    const key = { 'idempotency-key': 'reply-1' };
    const [first, second] = await Promise.all([text({}, key), text({}, key)]);
    expect([first.status, second.body.MessageId]).toEqual([200, first.body.MessageId]);
    expect((await text({ Content: 'Other words' }, key)).status).toBe(409);
    const [{ ConversationId }] = await conversations();
    await eventually(async () => expect(await thread(ConversationId)).toMatchObject([{ Status: 'Sent' }]));
    expect(textsSent()).toHaveLength(1);
    expect((await portal.audit(account.id)).filter(({ action }) => action === 'text.sent')).toHaveLength(1);
  });

  test.each([
    [{ RecipientNumber: '555-0144' }, 'Invalid Phone Number'],
    [{ RecipientNumber: '6175550199' }, 'You can’t send to a number that has no associated profile'],
    [{ Content: ' \n' }, 'Content Required'],
    [{ SentFrom: '2125550100' }, "(212) 555-0100 is not this account's number."],
    [{}, 'This profile does not have the Text Message communication preference enabled'],
  ])('with %j is refused: %s', async (fields, Message) => {
    await addRelatives(account.admin, { MobilePhone: '6175550144', SMSOptIn: false });
    expect(await text(fields)).toMatchObject({ status: 400, body: { Message } });
    expect(await conversations()).toEqual([]);
  });
});

test('the inbox is refused where the feature is off', async () => {
  const { admin } = await portal.addAccount({ features: [] });
  expect(await admin.get(`${INBOX}/smsConversations`)).toMatchObject({
    status: 403,
    body: { Message: 'The feature sms-inbox is not enabled for this account.' },
  });
});
