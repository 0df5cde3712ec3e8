import { NUMBER_HAS_STOPPED, retryKeyOf } from '@hearthline/shared-api/inbox';
import { addRelatives, broadcast, eventually, watchOutsideWorld } from '../../testing';
import { INBOX, inboxForTests } from '../../testing/inbox-calls';

const { portal, account, inbound, receive, conversations, thread, unread, text } = inboxForTests();
const world = watchOutsideWorld(portal);

describe('a webhook', () => {
  test('signed for the public address is accepted, and refused once its Body is altered', async () => {
    // As behind a proxy: Twilio signs the https address, and the request arrives over http at another.
    const proxy = jest.replaceProperty(portal.context.config, 'publicUrl', 'https://portal.example');
    expect((await receive()).status).toBe(200);
    expect(await receive({}, { Body: 'Altered' })).toMatchObject({
      status: 403,
      body: { Message: expect.stringContaining('signature does not match') },
    });
    expect((await portal.visitor.post('/hooks/twilio/sms', new URLSearchParams(inbound()))).status).toBe(403);
    const [{ ConversationId }] = await conversations();
    expect(await thread(ConversationId)).toMatchObject([{ MessageContent: 'Hello' }]);
    proxy.restore();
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
  await world.text('6175550144', 'Picnic today');
  await world.text('6175550144', 'Are you coming?');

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
      {
        MessageType: 'Broadcast',
        MessageContent: 'Test House: Picnic today\nReply STOP to opt out.',
        Status: 'Sent',
      },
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
    await world.text('6175550144', 'Yes');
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

test('Revoke and opt out block with no answer from us, and "Can I stop by at 3?" is a reply', async () => {
  const said = { '6175550101': 'Revoke', '6175550102': 'opt out', '6175550103': 'Can I stop by at 3?' };
  for (const [MobilePhone, Body] of Object.entries(said)) {
    await addRelatives(account.admin, { MobilePhone, FirstName: MobilePhone });
    await receive({ From: `+1${MobilePhone}`, Body });
  }
  const stopped = { StoppedDateUTC: expect.any(String), Profiles: [{ SmsEnabled: false }] };
  expect(await conversations('?ordering=oldest')).toMatchObject([
    stopped,
    stopped,
    { StoppedDateUTC: null, IsRead: false, Profiles: [{ SmsEnabled: true }] },
  ]);
  expect(await text({ RecipientNumber: '6175550101' })).toMatchObject({
    status: 400,
    body: { Message: NUMBER_HAS_STOPPED },
  });
  await receive({ From: '+16175550101', Body: 'START' });
  await text({ RecipientNumber: '6175550101' });
  await world.text('6175550101', 'Yes');
});

test('conversations are found by name, number and text, and filtered by state and type', async () => {
  await addRelatives(
    account.admin,
    { FirstName: 'Inés', LastName: 'Núñez', MobilePhone: '6175550101' },
    { FirstName: 'Bo', LastName: 'Lee', MobilePhone: '6175550102', UserType: 'Staff' },
  );
  for (const [index, Body] of ['Hello', 'At the café', '100% sure'].entries())
    await receive({ From: `+1617555010${index + 1}`, Body });
  await account.admin.put(`${INBOX}/${(await conversations())[0].ConversationId}/isRead`, { isRead: true });

  for (const [query, expected] of [
    [{ searchValue: 'nunez, INES' }, '1'],
    [{ searchValue: '+1 (617) 555-0102' }, '2'],
    [{ searchValue: '555.0103' }, '3'],
    [{ searchValue: 'the CAFE' }, '2'],
    [{ searchValue: '%' }, '3'],
    [{ ordering: 'oldest' }, '123'],
    [{ readStatus: 'read' }, '3'],
    [{ readStatus: 'unread' }, '21'],
    [{ senior: 'true', staff: 'true', family: 'true' }, '321'],
    [{ staff: 'true' }, '2'],
    [{ staff: 'false' }, '1'],
  ]) {
    const found = await conversations(`?${new URLSearchParams(query)}`);
    expect([query, found.map(({ ProfileNumber }) => ProfileNumber.at(-1)).join('')]).toEqual([
      query,
      expected,
    ]);
  }
});

test('a reply that the reader has not seen keeps its conversation unread', async () => {
  await receive();
  const [{ ConversationId, LastRecievedMessage }] = await conversations();
  await receive();
  await account.admin.put(`${INBOX}/${ConversationId}/isRead`, {
    isRead: true,
    lastMessageId: LastRecievedMessage.MessageId,
  });
  expect(await unread()).toBe(1);
});

test('a text of unknown fate may have arrived, and two people who retry it send it once', async () => {
  await addRelatives(account.admin, { MobilePhone: '6175550144' });
  const { MessageId } = (await text()).body;
  await world.text('6175550144', 'Yes');
  await world.settled();
  await portal.context.database.asAccount(account.id, (tx) =>
    tx.updateTable('delivery').set({ status: 'Unknown' }).execute(),
  );
  const key = { 'idempotency-key': retryKeyOf(MessageId) };
  await Promise.all([text({}, key), text({}, key)]);
  await world.text('6175550144', 'Yes');
  expect(await thread((await conversations())[0].ConversationId)).toMatchObject([
    { IdempotencyKey: retryKeyOf(MessageId), MayHaveArrived: false },
    { Status: 'Failed', MayHaveArrived: true },
  ]);
});

test('a profile has its broadcasts before it has a conversation', async () => {
  await addRelatives(account.admin, { MobilePhone: '6175550144' });
  await broadcast(account.admin, { SMSContent: { Content: 'Picnic today' } });
  await world.text('6175550144', 'Picnic today');
  const [{ CustomerProfileID }] = (await account.admin.get('/api/v2/Profiles')).body.Profiles;
  const messages = async () =>
    (await account.admin.get(`${INBOX}/Profiles/${CustomerProfileID}/Messages`)).body;
  expect(await messages()).toMatchObject({ ConversationId: null, Messages: [{ MessageType: 'Broadcast' }] });
  await receive();
  expect(await messages()).toMatchObject({
    ConversationId: expect.any(Number),
    Pagination: { TotalItems: 2 },
  });
});
