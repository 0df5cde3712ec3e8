import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  listConversations,
  listMessages,
  markConversation,
  NO_PROFILE_TO_TEXT,
  paginate,
  sendDirectMessage,
  TEXTS_NOT_ENABLED,
} from '@hearthline/shared-api';
import { screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

const renderRoute = routeRenderer(remote, (module) => import(module));

const profile = (FirstName, SmsEnabled = true) => ({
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
};
const conversation = (id, Profiles) => ({
  ConversationId: id,
  ProfileNumber: `61755501${10 + id}`,
  AccountNumber: '2025550100',
  Profiles,
  IsRead: false,
  LastRecievedMessage: reply,
});
const accepted = ({ body }) => ({
  ...reply,
  MessageId: 'd1',
  MessageType: 'Direct',
  MessageContent: body.Content,
});

function fakeApi(conversations = [conversation(1, [profile('Ana')]), conversation(2, [profile('Ben')])]) {
  return new FakeApi()
    .on(listConversations, ({ query }) => ({
      SmsConversations: conversations.slice(0, Number(query.perpage)),
      Pagination: paginate(query, conversations.length),
    }))
    .on(listMessages, { Messages: [reply], Pagination: { TotalItems: 1 } })
    .on(markConversation, ({ params }) => void (conversations[params.conversationId - 1].IsRead = true))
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
  await waitFor(() => expect(screen.getAllByText('Unread')).toHaveLength(1));
  expect(api.requests(markConversation).map(({ params }) => params.conversationId)).toEqual(['2']);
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
    { SentFrom: '2025550100', RecipientNumber: '6175550111', Content: 'Yes\ndo' },
  ]);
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
  expect(api.requests(markConversation)).toEqual([]);
});

it('shows more conversations on request', async () => {
  const many = Array.from({ length: 21 }, (_, index) =>
    conversation(index + 1, [profile(`Guest${index + 1}`)]),
  );
  const { user } = await renderRoute('/smsinbox', { api: fakeApi(many) });
  await user.click(await screen.findByText('Show more conversations'));
  await screen.findByText('Guest21 Lee');
  expect(screen.queryByText('Show more conversations')).toBeNull();
});
