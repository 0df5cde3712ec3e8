import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import {
  confirmLikelyOptOut,
  dismissLikelyOptOut,
  getConversation,
  listConversations,
  listLikelyOptOuts,
  listMessages,
} from '@hearthline/shared-api/inbox';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const optOut = { LikelyOptOutId: 7, MessageContent: 'Wrong number', MessageDateUTC: '2026-03-09T18:05:00Z' };
const sender = {
  ConversationId: 1,
  ProfileNumber: '6175550111',
  Profiles: [{ ProfileId: 'ana', FirstName: 'Ana', LastName: 'Lee', UserType: 'Family', SmsEnabled: true }],
};
const pageOf = (count) => paginate({ page: 1, perpage: 20 }, count);

function server() {
  const conversation = { ...sender, IsRead: true, LikelyOptOut: optOut };
  const settle = (changes) => void Object.assign(conversation, { LikelyOptOut: null, ...changes });
  const open = () => (conversation.LikelyOptOut ? [{ ...sender, ...optOut }] : []);
  const api = new FakeApi()
    .on(listConversations, () => ({ SmsConversations: [conversation], Pagination: pageOf(1) }))
    .on(getConversation, () => conversation)
    .on(listMessages, { Messages: [], Pagination: pageOf(0) })
    .on(listLikelyOptOuts, () => ({ LikelyOptOuts: open(), Pagination: pageOf(open().length) }))
    .on(confirmLikelyOptOut, () => settle({ StoppedDateUTC: optOut.MessageDateUTC, IsStopFromStaff: true }))
    .on(dismissLikelyOptOut, () => settle({}));
  return { api, settle };
}

it('shows in the list and the thread, lets staff reply, and asks before Confirm stops all texts', async () => {
  const { user, api } = await renderRoute('/smsinbox?conversation=1', server());
  await screen.findByText('“Wrong number”');
  expect(await screen.findByText('Likely opt-out')).toBeVisible();
  expect(screen.getByLabelText('Message')).toBeEnabled();
  await user.click(screen.getByText('Confirm'));
  const question = within(await screen.findByRole('alertdialog'));
  expect(api.requests(confirmLikelyOptOut)).toEqual([]);
  await user.click(question.getByText('Stop texts'));
  await screen.findByText(/This number asked to stop.*Staff confirmed that on 3\/9\/2026/);
  expect(api.requests(confirmLikelyOptOut)[0].params).toEqual({ optOutId: '7' });
  expect(screen.queryByText('Likely opt-out')).toBeNull();
});

it('says so when a colleague settled it first', async () => {
  const { api, settle } = server();
  api.on(dismissLikelyOptOut, () => {
    settle({});
    return refusal(409, 'Joy has already confirmed this opt-out.');
  });
  const { user } = await renderRoute('/smsinbox?conversation=1', { api });
  await user.click(await screen.findByText('Dismiss'));
  await screen.findByText('Joy has already confirmed this opt-out.');
  await waitFor(() => expect(screen.queryByText('Dismiss')).toBeNull());
});

it('offers no decision to somebody who may only read', async () => {
  await renderRoute('/likely-opt-outs', { ...server(), permissions: ['Inbox:Read'] });
  await screen.findByText(/A colleague who may update the inbox/);
  expect(screen.queryByText('Dismiss')).toBeNull();
});

it('is settled on its own page where the account has no inbox', async () => {
  const { user } = await renderRoute('/likely-opt-outs', { ...server(), features: [] });
  expect((await screen.findByText('Wrong number')).closest('tr')).toHaveTextContent('Ana Lee(617) 555-0111');
  expect(screen.queryByText('Open the conversation')).toBeNull();
  await user.click(screen.getByText('Dismiss'));
  await screen.findByText('Nothing to decide');
});
