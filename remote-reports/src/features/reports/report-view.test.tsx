import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { exportReport, getReport, listReports, runReport } from '@hearthline/shared-api/reports';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));
const LINK = '/reports?report=MessageReport&context=Account&start=2026-03-01&end=2026-03-31';
const WORDS = 'The dining room is closed until Friday';

const Columns = [
  { Key: 'text', Label: 'Message', Type: 'text' },
  { Key: 'type', Label: 'Type', Type: 'userType' },
  { Key: 'at', Label: 'Sent', Type: 'datetime' },
];
const messages = {
  Name: 'MessageReport',
  Title: 'Message Report',
  Description: 'Each message.',
  LocalRange: ['@startDate', '@endDate'],
  UtcRange: ['@start', '@end'],
  RequiredTexts: [],
  Columns,
};
const byRoom = { ...messages, Name: 'ByRoom', LocalRange: null, UtcRange: null, RequiredTexts: ['@room'] };
const Results = Array.from({ length: 26 }, (_, index) => ({
  text: index ? `Note ${index}` : WORDS,
  type: 'Member',
  at: '2026-03-09 14:05',
}));
const answer = { Results, Columns, Accounts: ['Cedar House', 'Maple Court'], HasMore: false };
const fakeApi = () =>
  new FakeApi().on(listReports, [messages, byRoom]).on(getReport, messages).on(runReport, answer);

it("runs a mailed address at once, over whole days of the account's zone", async () => {
  const api = fakeApi().on(runReport, { ...answer, HasMore: true });
  const { user } = await renderRoute(LINK, { api, timeZone: 'America/Los_Angeles' });
  const cut = await screen.findByText('The dining room is c…');
  expect(cut.closest('tr')).toHaveTextContent(/Senior.*3\/9\/2026 2:05 PM/);
  expect(api.requests(runReport).map(({ body }) => body.Parameters)).toEqual([
    {
      '@startDate': '2026-03-01 00:00:00',
      '@endDate': '2026-03-31 23:59:59',
      '@start': '2026-03-01 08:00:00',
      '@end': '2026-04-01 06:59:59',
    },
  ]);
  expect(screen.getByText('Export Data has every row.')).toBeInTheDocument();

  await user.click(cut);
  expect(cut).toHaveTextContent(WORDS);
  await user.click(screen.getByText('Next'));
  await screen.findByText('Note 25');
  expect(api.requests(runReport)).toHaveLength(1);
});

it.each([
  ['/reports?report=Nope&context=Account', /no report named “Nope”/],
  [LINK.replace('03-31', '02-01'), 'The end is before the start'],
  [LINK.replace('03-31', '03-32'), 'Invalid Date'],
  [LINK.replace('&end=2026-03-31', ''), 'End Date is required'],
])('names the mistake in %s, and runs nothing', async (path, message) => {
  const { api } = await renderRoute(path, { api: fakeApi() });
  await screen.findByText(message);
  expect(api.requests(runReport)).toEqual([]);
});

it("asks for a report's other parameters, and keeps them in the address", async () => {
  const { user, api, address } = await renderRoute('/reports?report=MessageReport', { api: fakeApi() });
  await user.selectOptions(await screen.findByLabelText('Report'), 'ByRoom');
  await user.click(screen.getByText('Run Report'));
  await screen.findByText('Room is required');
  await user.type(screen.getByLabelText('Room'), '012');
  await user.selectOptions(screen.getByLabelText('Context'), 'Organization');
  await user.click(screen.getByText('Run Report'));
  await screen.findByText(/Covers Cedar House and Maple Court/);
  expect(api.requests(runReport)).toMatchObject([
    { body: { ReportName: 'ByRoom', ContextType: 'Organization', Parameters: { '@room': '012' } } },
  ]);
  expect(address()).toBe('/reports?report=ByRoom&%40room=012&context=Organization');

  await user.selectOptions(screen.getByLabelText('Report'), 'MessageReport');
  expect(await screen.findByLabelText('Start Date')).not.toHaveValue('');
  expect(screen.queryByText('Note 1')).toBeNull();
});

it("shows the server's refusal in the form, and says that an export failed", async () => {
  const api = fakeApi()
    .on(runReport, () => refusal(400, 'The range is too long'))
    .on(exportReport, refusal(503, 'The server is restarting'));
  const { user } = await renderRoute('/enterprisereport', { api });
  expect((await screen.findByText('The range is too long')).closest('form')).not.toBeNull();

  api.on(runReport, answer);
  await user.click(screen.getByText('Export Data'));
  await screen.findByText('The export failed. The server is restarting');
  await waitFor(() => expect(screen.queryByText('The range is too long')).toBeNull());
  const [{ body }] = api.requests(exportReport);
  expect(body).not.toHaveProperty('Limit');
  expect(body.ContextType).toBe('Organization');
  expect(body.Parameters['@startDate']).toMatch(/-01 00:00:00$/);
});

describe('the enterprise report', () => {
  const summary = {
    ...answer,
    Accounts: ['Birch', 'Cedar House', 'Maple Court'],
    Columns: [
      { Key: 'eventname', Label: 'Name', Type: 'text' },
      { Key: 'smsSent', Label: 'SMS Sent', Type: 'number' },
    ],
    Results: [
      { Account_Name: 'Cedar House', eventname: 'Lift', smsSent: 5 },
      { Account_Name: 'Maple Court', eventname: 'Storm', smsSent: 900 },
      { Account_Name: 'Maple Court', eventname: 'Picnic', smsSent: 300 },
    ],
  };

  it('sums each account, one that sent nothing too', async () => {
    await renderRoute('/enterprisereport', { api: fakeApi().on(runReport, summary) });
    const totals = within(await screen.findByRole('table', { name: 'Totals by account' }));
    const [, ...rows] = totals.getAllByRole('row');
    expect(rows.map((row) => [...row.children].map((cell) => cell.textContent))).toEqual([
      ['Birch', '0', '0'],
      ['Cedar House', '1', '5'],
      ['Maple Court', '2', '1,200'],
    ]);
  });

  it('gives no sums of rows that were cut off', async () => {
    await renderRoute('/enterprisereport', { api: fakeApi().on(runReport, { ...summary, HasMore: true }) });
    await screen.findByText('Storm');
    expect(screen.queryByRole('table', { name: 'Totals by account' })).toBeNull();
  });
});

it("shows what the reader's rights leave out", async () => {
  await renderRoute(LINK, { api: fakeApi().on(runReport, { ...answer, Note: 'Patients are left out.' }) });
  expect(await screen.findByText('Patients are left out.')).toBeVisible();
});
