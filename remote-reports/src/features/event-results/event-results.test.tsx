import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import { listPausedChannels } from '@hearthline/shared-api/delivery';
import { cancelOccurrence, downloadDocument, getOccurrence } from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { getReach, getResultSummary, searchResults } from '@hearthline/shared-api/reports';
import { screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));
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

const found = (Results, rest = {}) => ({
  Results,
  OtherCalls: [],
  Pagination: paginate({ page: 1, perpage: 25 }, Results.length),
  Statuses: { Delivered: Results.length },
  Keypresses: {},
  IsSandbox: true,
  ...rest,
});

const reach = (People = [], totals = {}, Pagination = paginate({ page: 1, perpage: 5 }, People.length)) => ({
  People,
  Pagination,
  Totals: { People: People.length, ToCall: 0, ToldByHand: 0, Outcomes: { Waiting: 0 }, ...totals },
  First: null,
  Resends: [],
  ResendChannels: [],
});

const occurrence = {
  ID: 7,
  OccurrenceDate: '2026-03-09',
  Name: 'Storm',
  SendDateTimeUtc: '2026-03-09T18:05:00Z',
  SecondsUntilDue: 0,
  SurveyResponses: [],
  VoiceMessageType: 'Broadcast',
  SMSContent: { Content: 'Doors close at 8' },
};

const fakeApi = () =>
  new FakeApi()
    .on(listPausedChannels, [])
    .on(listGroups, [{ Id: 5, Name: 'East wing', GroupType: 1 }])
    .on(getOccurrence, occurrence)
    .on(getReach, reach())
    .on(getResultSummary, [counts])
    .on(
      searchResults.SMS,
      found([
        row('Ana', 'Núñez'),
        row('Łukasz', "O'Dell", { Status: 'Failed', Error: 'This number is a land line' }),
      ]),
    );

it("shows what was sent, when by the account's clock, and why a text failed", async () => {
  await renderRoute(PATH, { api: fakeApi(), timeZone: 'America/Los_Angeles', permissions: ['Reports:93'] });
  expect(await screen.findByRole('row', { name: /O'Dell/ })).toHaveTextContent(
    /Failed.*This number is a land line/,
  );
  expect(screen.getByText(/Sent 3\/9\/2026 11:05 AM/)).toBeInTheDocument();
  expect(screen.getByText('Doors close at 8')).toBeInTheDocument();
  expect(screen.getByText(/went to the sandbox/)).toBeInTheDocument();
});

it('asks the server for each page and filter, and turns back from a page that is gone', async () => {
  const api = fakeApi().on(searchResults.SMS, ({ query }) =>
    found([row(`Guest${query.page}`, 'Lee')], {
      Pagination: paginate({ page: Number(query.page), perpage: 25 }, 30),
    }),
  );
  const { user } = await renderRoute(`${PATH}?status=Failed&page=9`, { api });
  await screen.findByText('26–30 of 30');
  await user.type(screen.getByLabelText('Search people'), 'guest');
  await screen.findByText('Guest1 Lee');
  expect(api.requests(searchResults.SMS).at(-1)).toMatchObject({
    query: { search: 'guest', status: 'Failed' },
  });
});

it('shows 130 people on one page, the worst first, and narrows them to a group', async () => {
  const person = (at) =>
    row('Guest', `${at}`, {
      ProfileId: `p${at}`,
      Outcome: at === 129 ? 'NotReached' : 'Reached',
      RelativeOf: ['Ada Lee'],
    });
  const everyone = Array.from({ length: 130 }, (_, at) => person(at));
  const page = (people) =>
    reach(people, { People: 130 }, paginate({ page: 1, perpage: 1000 }, people.length));
  const api = fakeApi().on(getReach, ({ query }) =>
    page(query.groupId || query.profileId ? [person(7)] : everyone),
  );
  const { user } = await renderRoute(`${PATH}?group=99`, { api });
  await screen.findByText(/The group in this link has been deleted/);
  const names = () =>
    [...screen.getByLabelText('People').querySelectorAll('li')].map((one) => one.textContent);
  expect(names()).toHaveLength(130);
  expect(names()[0]).toBe('Guest 129 for Ada Lee');

  await user.selectOptions(screen.getByLabelText('Group'), 'East wing, with families');
  await waitFor(() => expect(names()).toEqual(['Guest 7 for Ada Lee']));
  await user.click(screen.getByText('Guest 7'));
  expect(await screen.findByText('Open Profile')).toHaveAttribute('href', '/profiles/p7/edit');
});

it('prints everybody who is still to be told, from one page of the call list', async () => {
  const people = ['Ana', 'Bo'].map((name) => ({
    ...row(name, 'Lee', { ProfileId: name, Outcome: 'NotReached', RelativeOf: [], Phones: [], Messages: [] }),
  }));
  const page = reach(people.slice(0, 1), { ToCall: 2 }, paginate({ page: 1, perpage: 1 }, 2));
  const api = fakeApi()
    .on(getOccurrence, { ...occurrence, Channels: ['SMS'] })
    .on(getReach, ({ query }) => (query.list === 'ToCall' ? reach(people) : page));
  const { user } = await renderRoute(`${PATH}?view=calls`, { api });
  let printed = '';
  window.print = () => (printed = document.querySelector('[data-call-sheet]').textContent);
  await screen.findByText('Still to tell (2)');
  await user.click(screen.getByText('Print'));
  await waitFor(() => expect(printed).toMatch(/Ana Lee.*Bo Lee/s));
  expect(printed).not.toMatch(/Not everybody/);
});

it('says that not everybody is listed yet, in the results, the call list and its sheet', async () => {
  const Outcomes = { Confirmed: 0, Reached: 2, Waiting: 0, Mailed: 0, NotReached: 0, NotTried: 0 };
  const begun = { ...reach([], { People: 2, ToldByHand: 1, Outcomes }), HasUnlisted: true };
  const api = fakeApi()
    .on(getOccurrence, { ...occurrence, Channels: ['SMS'] })
    .on(getReach, begun);
  const { user } = await renderRoute(PATH, { api });
  await screen.findByText('2 of 2 people reached, but not everybody is listed yet');
  await user.click(screen.getByText('Call List (0)'));
  expect(await screen.findAllByText(/Not everybody is listed yet/)).toHaveLength(2);
  expect(document.querySelector('[data-call-sheet]')).toHaveTextContent(/Not everybody is listed yet/);
  expect(screen.queryByText(/Nobody is left/)).not.toBeInTheDocument();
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

describe('Cancel', () => {
  const unsent = { ...counts, MessagesSent: 0, MessagesFailed: 0 };

  it('takes one click during the countdown', async () => {
    const api = fakeApi()
      .on(getOccurrence, { ...occurrence, SecondsUntilDue: 58 })
      .on(getResultSummary, [{ ...unsent, Status: 'Scheduled' }])
      .on(cancelOccurrence, () => {
        api.on(getResultSummary, [{ ...unsent, Status: 'Cancelled' }]);
        return { KeptBack: 0 };
      });
    const { user } = await renderRoute(PATH, { api });
    await screen.findByText(/Sending starts in 5\d seconds/);
    await user.click(screen.getByText('Cancel Send'));
    await screen.findByText('Nobody got it.');
    expect(screen.queryByText('Cancel Send')).toBeNull();
  });

  const underWay = () =>
    fakeApi()
      .on(getResultSummary, [{ ...counts, Status: 'Sending', Waiting: 2 }])
      .on(searchResults.SMS, found([row('Ana', 'Núñez', { Status: 'Held' })], { Statuses: { Held: 1 } }))
      .on(cancelOccurrence, { KeptBack: 2 });

  it('asks first once the send is under way', async () => {
    const { user, api } = await renderRoute(PATH, { api: underWay() });
    await user.click(await screen.findByText('Cancel Send'));
    const question = within(await screen.findByRole('alertdialog'));
    expect(api.requests(cancelOccurrence)).toEqual([]);
    await user.click(question.getByText('Cancel Send'));
    await screen.findByText('Cancelled. 2 messages will not be sent.');
  });

  it('is not offered to a reader', async () => {
    await renderRoute(PATH, { api: underWay(), permissions: ['Calendar:Read'] });
    await screen.findByText(/1 message is held for do-not-call hours/);
    expect(screen.queryByText('Cancel Send')).toBeNull();
  });
});

it("shows a call's recording, its answers, and the land line that followed a mobile", async () => {
  const VoiceContent = {
    VoiceType: 'Recording',
    VoiceRecording: { FileName: 'storm.wav', DocumentId: 3 },
    SurveyResponses: [{ Keypress: '1', Response: 'Safe' }],
  };
  const call = (DeliveryMethod, rest) =>
    row('Ana', 'Núñez', { DeliveryId: DeliveryMethod, ProfileId: 'ana', DeliveryMethod, ...rest });
  const api = fakeApi()
    .on(getOccurrence, { ...occurrence, VoiceContent })
    .on(getResultSummary, [{ ...counts, Channel: 'Voice' }])
    .on(downloadDocument, refusal(404, 'The file is gone'))
    .on(
      searchResults.Voice,
      found(
        [
          call('Mobile', { Status: 'NoAnswer' }),
          call('Land Line', { Status: 'Answered', Keypress: '1', Response: 'Safe' }),
        ],
        { Keypresses: { 1: 1 } },
      ),
    );
  const { user } = await renderRoute(PATH, { api });
  await screen.findByText('Land line tried next: Answered');
  expect(screen.getByText('Pressed 1: Safe · Tried after their mobile')).toBeInTheDocument();
  expect(screen.getByLabelText('Answers')).toHaveTextContent('Press 1 for Safe 1 chose this');
  await user.click(screen.getByLabelText('Download storm.wav'));
  await screen.findByText('The file is gone');
  expect(api.requests(downloadDocument)).toMatchObject([{ params: { id: '3' } }]);
});

it("offers a mail's attachments, and calls an opening a hint", async () => {
  const EmailContent = {
    Display: 'Oak',
    From: 'a@oak.example',
    ReplyTo: 'a@oak.example',
    Subject: 'Menu',
    Content: btoa('Hi'),
    Attachments: [{ FileName: 'menu.pdf', DocumentId: 4 }],
  };
  const api = fakeApi()
    .on(getOccurrence, { ...occurrence, IsEmergency: true, EmailContent })
    .on(getResultSummary, [{ ...counts, Channel: 'Email' }])
    .on(searchResults.Email, found([row('Ana', 'Núñez', { Status: 'Sent', Opened: true })], { Opened: 1 }));
  await renderRoute(PATH, { api });
  await screen.findByText('May have been opened');
  expect(screen.getByText(/a hint, not proof/)).toBeInTheDocument();
  expect(screen.getByLabelText('Download menu.pdf')).toBeInTheDocument();
  expect(screen.getByText('Sent as an emergency')).toBeInTheDocument();
});

it('leads to the confirmations of an emergency that asks for them', async () => {
  const asking = {
    ...occurrence,
    AsksToConfirm: true,
    SurveyResponses: [{ Keypress: '1', Response: 'Confirmed' }],
  };
  await renderRoute(PATH, { api: fakeApi().on(getOccurrence, asking) });
  expect(await screen.findByRole('link', { name: 'View Confirmations' })).toHaveAttribute(
    'href',
    '/events/7/answers/2026-03-09',
  );
});

it('says when an On Demand message can be heard, in place of an empty list of calls', async () => {
  const VoiceContent = { Content: 'Soup today', SurveyResponses: [] };
  const api = fakeApi()
    .on(getOccurrence, { ...occurrence, SMSContent: null, VoiceContent, VoiceMessageType: 'OnDemand' })
    .on(getResultSummary, [{ ...counts, Channel: 'Voice', MessagesSent: 0, MessagesFailed: 0 }])
    .on(searchResults.Voice, found([]));
  await renderRoute(PATH, { api, timeZone: 'America/Los_Angeles' });
  expect(await screen.findByRole('group', { name: 'On Demand summary' })).toHaveTextContent(
    '11:05 AM to 12:05 PM',
  );
  expect(screen.queryByLabelText('Search people')).toBeNull();
  expect(screen.queryByRole('link', { name: 'View Answers' })).toBeNull();
});
