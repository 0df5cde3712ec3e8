import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { getOccurrence, getResultSummary, listResults } from '@hearthline/shared-api';
import { screen, waitFor, within } from '@testing-library/react';
import remote from './remote';

const renderRoute = routeRenderer(remote, (module) => import(module));
const PATH = '/events/7/results/2026-03-09';

const counts = {
  Channel: 'SMS',
  Status: 'Complete',
  MessagesSent: 1,
  MessagesFailed: 1,
  Duplicate: 0,
  Skipped: 0,
  Waiting: 0,
  Unknown: 0,
};
const row = (FirstName, LastName, rest = {}) => ({
  DeliveryId: FirstName,
  FirstName,
  LastName,
  UserType: 'Family',
  Room: '',
  Status: 'Delivered',
  PhoneNumber: '6175550142',
  ToEmail: '',
  IsSandbox: true,
  ...rest,
});

const fakeApi = () =>
  new FakeApi()
    .on(getOccurrence, {
      Name: 'Storm',
      SendDateTimeUtc: '2026-03-09T18:05:00Z',
      SMSContent: { Content: 'Doors close at 8' },
    })
    .on(getResultSummary, [counts])
    .on(listResults.SMS, [
      row('Ana', 'Núñez'),
      row('Łukasz', "O'Dell", { Status: 'Failed', Error: 'This number is a land line' }),
    ]);

it("shows what was sent, when by the account's clock, and why a text failed", async () => {
  await renderRoute(PATH, { api: fakeApi(), timeZone: 'America/Los_Angeles', permissions: ['Reports:93'] });
  expect(await screen.findByRole('row', { name: /O'Dell/ })).toHaveTextContent(
    /Failed.*This number is a land line/,
  );
  expect(screen.getByText(/Sent 3\/9\/2026 11:05 AM/)).toBeInTheDocument();
  expect(screen.getByText('Doors close at 8')).toBeInTheDocument();
  expect(screen.getByText(/went to the sandbox/)).toBeInTheDocument();
});

it.each(['search=lukasz+odell', 'status=Failed'])('filters by %s', async (query) => {
  await renderRoute(`${PATH}?${query}`, { api: fakeApi() });
  await screen.findByText("Łukasz O'Dell");
  expect(screen.queryByText('Ana Núñez')).toBeNull();
});

it('pages the rows and searches all of them', async () => {
  const rows = Array.from({ length: 30 }, (_, index) => row(`Guest${index}`, 'Lee'));
  const { user } = await renderRoute(PATH, { api: fakeApi().on(listResults.SMS, rows) });
  await user.click(await screen.findByText('Next'));
  await screen.findByText('26–30 of 30');
  await user.type(screen.getByLabelText('Search people'), 'guest0');
  await screen.findByText('Guest0 Lee');
});

it('follows a running send, through a failed poll', async () => {
  const api = fakeApi().on(getResultSummary, [{ ...counts, Status: 'Sending', Waiting: 2 }]);
  await renderRoute(PATH, { api });
  const card = within(await screen.findByRole('group', { name: 'SMS summary' }));
  expect(card.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '50');

  api.on(getResultSummary, refusal(503, 'The server is restarting'));
  await screen.findByText('The server is restarting');
  expect(screen.getByText('Ana Núñez')).toBeInTheDocument();

  api.on(getResultSummary, [counts]);
  await waitFor(() => expect(card.getByRole('status')).toHaveTextContent('Complete'));
});

it.each([
  [403, 'Access denied'],
  [404, 'Page not found'],
  [500, 'Something went wrong'],
])('shows the error page when the first load answers %i', async (status, name) => {
  await renderRoute(PATH, { api: fakeApi().on(getOccurrence, refusal(status, 'No')) });
  expect(await screen.findByRole('heading', { name })).toBeInTheDocument();
});
