import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import {
  getConversation,
  hideMessage,
  listConversations,
  listMessages,
  markConversation,
  NO_PROFILE_TO_TEXT,
  sendDirectMessage,
  streamInboxEvents,
  TEXTS_NOT_ENABLED,
} from '@hearthline/shared-api/inbox';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const profile = (FirstName, SmsEnabled = true) => ({
  ProfileId: FirstName,
  FirstName,
  LastName: 'Lee',
  UserType: 'Family',
  SmsEnabled,
});
const reply = {
  MessageId: 'r1',
  MessageType: 'Reply',
  MessageContent: 'Can I stop by?',
  MessageDateUTC: '2026-03-09T18:05:00Z',
  Status: 'Sent',
  Pictures: [],
};
const conversation = (id, Profiles) => ({
  ConversationId: id,
  ProfileNumber: `61755501${10 + id}`,
  AccountNumber: '2025550100',
  Profiles,
  IsRead: false,
  LastRecievedMessage: reply,
});
const accepted = ({ body, headers }) => ({
  ...reply,
  IdempotencyKey: headers.get('Idempotency-Key'),
  MessageId: 'd1',
  MessageType: 'Direct',
  MessageContent: body.Content,
});

function fakeApi(conversations = [conversation(1, [profile('Ana')]), conversation(2, [profile('Ben')])]) {
  return new FakeApi()
    .on(listConversations, ({ query }) => ({
      SmsConversations: conversations.slice(0, Number(query.perpage)),
      Pagination: paginate(
        { page: Number(query.page), perpage: Number(query.perpage) },
        conversations.length,
      ),
    }))
    .on(listMessages, { Messages: [reply], Pagination: { TotalItems: 1 } })
    .on(getConversation, ({ params }) => conversations[params.conversationId - 1])
    .on(
      markConversation,
      ({ params, body }) => void (conversations[params.conversationId - 1].IsRead = body.isRead),
    )
    .on(sendDirectMessage, accepted);
}

async function openThread(options = {}) {
  const page = await renderRoute('/smsinbox?conversation=1', { api: fakeApi(), ...options });
  const log = within(await screen.findByRole('log'));
  await log.findByText('Can I stop by?');
  return { ...page, log, composer: screen.getByLabelText('Message') };
}

it('marks only the opened conversation as read', async () => {
  const { user, api } = await renderRoute('/smsinbox', { api: fakeApi() });
  await user.click(await screen.findByText('Ben Lee'));
  await waitFor(() => expect(screen.getAllByText('Unread', { selector: 'span' })).toHaveLength(1));
  await waitFor(() =>
    expect(api.requests(markConversation).map(({ params }) => params.conversationId)).toEqual(['2']),
  );
});

it('sends on Enter, shows the text at once, and sends no blank', async () => {
  const { user, api, log, composer } = await openThread();
  let release;
  api.on(
    sendDirectMessage,
    (request) => new Promise((resolve) => (release = () => resolve(accepted(request)))),
  );
  await user.type(composer, ' {Enter}Yes{Shift>}{Enter}{/Shift}do{Enter}');
  await log.findByText('Sending');
  expect(composer).toHaveValue('');
  await waitFor(() => expect(release).toBeDefined());
  release();
  await log.findByText('Sent');
  expect(api.requests(sendDirectMessage).map(({ body }) => body)).toEqual([
    { SentFrom: '2025550100', RecipientNumber: '6175550111', ProfileId: 'Ana', Content: 'Yes\ndo' },
  ]);
});

it('says whose each text is on a number that has changed hands, and writes to its new owner only when asked', async () => {
  const [una, vic] = [profile('Una', false), profile('Vic')];
  const failed = { ...reply, MessageId: 'd0', MessageType: 'Direct', MessageContent: 'Do', Status: 'Failed' };
  const api = fakeApi([{ ...conversation(1, [una]), CurrentOwners: [vic] }]).on(listMessages, {
    Messages: [failed, reply].map((message) => ({ ...message, People: [una] })),
    Pagination: { TotalItems: 2 },
  });
  const { user } = await renderRoute('/smsinbox?conversation=1', { api });
  await screen.findByText(/From Una Lee/);
  expect(screen.getByText(/To Una Lee/)).toBeVisible();
  expect([screen.queryByLabelText('Message'), screen.queryByText('Try again')]).toEqual([null, null]);

  await user.click(screen.getByText('Write to Vic Lee'));
  await user.keyboard('Welcome{Enter}');
  await waitFor(() =>
    expect(api.requests(sendDirectMessage)).toMatchObject([
      { body: { ProfileId: 'Vic', Content: 'Welcome' } },
    ]),
  );
});

it('keeps a failed text, and tries it again under the same key', async () => {
  const { user, api, log, composer } = await openThread();
  api.on(sendDirectMessage, refusal(503, 'The server is restarting'));
  await user.type(composer, 'Yes{Enter}');
  await log.findByText('The server is restarting');
  expect(composer).toHaveValue('Yes');

  api.on(sendDirectMessage, accepted);
  await user.click(log.getByText('Try again'));
  await log.findByText('Sent');
  expect(log.getAllByText('Yes')).toHaveLength(1);
  const [first, second] = api
    .requests(sendDirectMessage)
    .map(({ headers }) => headers.get('Idempotency-Key'));
  expect(first).toMatch(/^\w{32}$/);
  expect(second).toBe(first);
});

it('takes a text as sent once the thread has it, so that the same words can go again later', async () => {
  const { user, api, log, composer } = await openThread();
  api.on(sendDirectMessage, (request) => {
    api.on(listMessages, { Messages: [accepted(request), reply], Pagination: { TotalItems: 2 } });
    return refusal(504, 'The answer was lost');
  });
  await user.type(composer, 'Yes{Enter}');
  await log.findByText('Sent');
  await waitFor(() => expect(composer).toHaveValue(''));

  api.on(sendDirectMessage, accepted);
  await user.type(composer, 'Yes{Enter}');
  await waitFor(() => expect(api.requests(sendDirectMessage)).toHaveLength(2));
  const [first, second] = api
    .requests(sendDirectMessage)
    .map(({ headers }) => headers.get('Idempotency-Key'));
  expect(second).not.toBe(first);
});

it('keeps a draft in its own conversation, and asks before leaving it', async () => {
  const { user, router, composer } = await openThread();
  await user.type(composer, 'For Ana');
  await user.click(screen.getByText('Ben Lee'));
  await screen.findByRole('heading', { name: 'Ben Lee' });
  expect(screen.getByLabelText('Message')).toHaveValue('');
  await user.click(screen.getByText('Ana Lee'));
  await waitFor(() => expect(screen.getByLabelText('Message')).toHaveValue('For Ana'));

  await waitFor(() => router.navigate('/calendar'));
  await user.click(await screen.findByText('Abandon changes'));
  await screen.findByText('A page of another remote');
});

it.each([
  [[], NO_PROFILE_TO_TEXT, /No profiles within this account/],
  [
    [profile('Ana', false), profile('Ben', false)],
    TEXTS_NOT_ENABLED,
    /Multiple profiles .* \(617\) 555-0111/,
  ],
])('says why it cannot send (%#)', async (profiles, reason, warning) => {
  const { composer } = await openThread({ api: fakeApi([conversation(1, profiles)]) });
  expect(composer).toBeDisabled();
  expect(screen.getByText(reason)).toBeInTheDocument();
  expect(screen.getByText(warning)).toBeInTheDocument();
});

it('lets a reader neither send nor mark', async () => {
  const { api, composer } = await openThread({ permissions: ['Inbox:Read'] });
  expect(composer).toBeDisabled();
  expect(screen.queryByLabelText(/Hide message|Actions for/)).toBeNull();
  expect(api.requests(markConversation)).toEqual([]);
});

it('loads more conversations when the last one comes into view', async () => {
  const many = Array.from({ length: 21 }, (_, index) =>
    conversation(index + 1, [profile(`Guest${index + 1}`)]),
  );
  await renderRoute('/smsinbox', { api: fakeApi(many), permissions: ['Inbox:Read'] });
  const list = await screen.findByLabelText('Conversations');
  expect(screen.queryByText('Guest20 Lee')).toBeNull();
  fireEvent.scroll(list, { target: { scrollTop: 850 } });
  await screen.findByText('Guest21 Lee');
});

it('keeps its filters in the address, and one user type always', async () => {
  const { user, api, address } = await renderRoute(
    '/smsinbox?orderby=+new&userType=staff,family&search=lee',
    { api: fakeApi() },
  );
  await screen.findByText('Ana Lee');
  await user.click(screen.getByLabelText('Staff'));
  await waitFor(() => expect(screen.getByLabelText('Family')).toBeDisabled());
  await user.selectOptions(screen.getByLabelText('Read status'), 'unread');
  await waitFor(() =>
    expect(api.requests(listConversations).at(-1).query).toEqual({
      page: '1',
      perpage: '20',
      searchValue: 'lee',
      ordering: 'oldest',
      readStatus: 'unread',
      senior: 'false',
      staff: 'false',
      family: 'true',
    }),
  );
  await user.click(screen.getByText('Remove Filters'));
  expect(address()).toBe('/smsinbox');
});

it('closes a conversation that is marked as unread, before the server has answered', async () => {
  const { user, api, address } = await openThread({
    api: fakeApi([{ ...conversation(1, [profile('Ana')]), IsRead: true }]),
  });
  api.on(markConversation, () => new Promise(() => undefined));
  await user.click(screen.getAllByLabelText('Actions for Ana Lee')[0]);
  await user.click(await screen.findByText('Mark as unread'));
  await within(screen.getByLabelText('Conversations')).findByText('Unread');
  await waitFor(() => expect(address()).toBe('/smsinbox'));
});

it('hides a reply in the thread and in the list', async () => {
  const last = { ...reply };
  const api = fakeApi([{ ...conversation(1, [profile('Ana')]), LastRecievedMessage: last }])
    .on(listMessages, () => ({ Messages: [last], Pagination: { TotalItems: 1 } }))
    .on(hideMessage, ({ body }) => void Object.assign(last, body));
  const { user } = await openThread({ api });
  await user.click(screen.getByLabelText('Hide message'));
  await waitFor(() => expect(screen.getAllByText('Message Hidden')).toHaveLength(2));
});

it('asks before it sends again a text that may have arrived', async () => {
  const unknown = {
    ...reply,
    MessageId: 'd0',
    MessageType: 'Direct',
    MessageContent: 'Yes',
    Status: 'Failed',
    MayHaveArrived: true,
  };
  const api = fakeApi().on(listMessages, { Messages: [unknown, reply], Pagination: { TotalItems: 2 } });
  const { user, log } = await openThread({ api });
  await user.click(log.getByText('Try again'));
  await user.click(await screen.findByText('Send again'));
  await log.findByText('Sent');
  expect(api.requests(sendDirectMessage).map(({ headers }) => headers.get('Idempotency-Key'))).toEqual([
    'retry-d0',
  ]);
  expect(log.queryByText('Try again')).toBeNull();
});

it('says that a number sent STOP, in place of the composer', async () => {
  const api = fakeApi([
    { ...conversation(1, [profile('Ana', false)]), StoppedDateUTC: reply.MessageDateUTC },
  ]);
  await renderRoute('/smsinbox?conversation=1', { api });
  await screen.findByText(/has replied STOP.*3\/9\/2026 2:05 PM/);
  expect(screen.queryByLabelText('Message')).toBeNull();
});

it('shows a text that the stream announces', async () => {
  let announce;
  const api = fakeApi().on(streamInboxEvents, () => new Promise((resolve) => (announce = resolve)));
  const { log } = await openThread({ api, permissions: ['Inbox:Read'] });
  api.on(listMessages, {
    Messages: [{ ...reply, MessageId: 'r2', MessageContent: 'At 3?' }, reply],
    Pagination: { TotalItems: 2 },
  });
  announce(new Response('event: change\ndata: {"ConversationIds":[1]}\n\n'));
  await log.findByText('At 3?');
  expect(api.requests(streamInboxEvents)).toHaveLength(1);
});
