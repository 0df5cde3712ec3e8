import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { paginate } from '@hearthline/shared-api';
import { listTemplates } from '@hearthline/shared-api/content';
import {
  deleteEvent,
  forecastRemoval,
  getOccurrence,
  getSurveyAnswers,
  listEvents,
  stopSeries,
} from '@hearthline/shared-api/events';
import { act, screen, waitFor, within } from '@testing-library/react';
import { useLocation } from 'react-router-dom';
import remote from '../../remote';

function HandedOn() {
  return <output>{JSON.stringify(useLocation().state)}</output>;
}

const renderRoute = routeRenderer({ ...remote, fills: [] }, async (module) =>
  module.includes('event-form') ? { default: HandedOn } : import(`../../${module}`),
);

const series = {
  ID: 1,
  Name: 'Council',
  EventType: 'Announcements',
  Status: 'Active',
  SendMode: 'Schedule',
  RRule: 'FREQ=MONTHLY;BYDAY=2TU',
  StartDate: '2026-03-10',
  SendTime: '09:00',
  NextSendDate: '2026-04-14T09:00:00',
  LastOccurrenceDate: '2026-03-10',
  SelectedGroups: [{ Id: 4, Name: 'Family' }],
  ProfileIds: [],
  Channels: ['SMS'],
};
const sent = {
  ...series,
  ID: 2,
  Name: 'Storm',
  Status: 'Complete',
  SendMode: 'Once',
  RRule: null,
  NextSendDate: null,
};
const Pagination = paginate({ page: 1, perpage: 20 }, 2);
const listing = (...Events) =>
  new FakeApi().on(listEvents, { Events, Pagination }).on(forecastRemoval, { KeptBack: 0 });

async function menuOf(user, name) {
  await user.click(await screen.findByRole('button', { name: `Actions for ${name}` }));
  return (await screen.findAllByRole('menuitem')).map((item) => item.textContent);
}

async function choose(user, action) {
  await user.click(screen.getByRole('menuitem', { name: action }));
  await user.click(within(await screen.findByRole('alertdialog')).getByRole('button', { name: action }));
}

it('says how a series repeats and stops it, and leads from a past event to its report', async () => {
  const api = listing(series, sent).on(stopSeries, series);
  const { user } = await renderRoute('/events', { api, timeZone: 'Pacific/Honolulu' });
  const row = await screen.findByRole('row', { name: /Council/ });
  expect(row).toHaveTextContent('On the second Tuesday of each month, at 9:00 AM4/14/2026 9:00 AM');
  expect(screen.getByRole('link', { name: 'Council' })).toHaveAttribute('href', '/events/1/edit');
  expect(screen.getByRole('link', { name: 'Storm' })).toHaveAttribute('href', '/events/2/results/2026-03-10');

  api.on(listEvents, { Events: [{ ...series, Status: 'Stopped', NextSendDate: null }], Pagination });
  await menuOf(user, 'Council');
  await choose(user, 'Stop this series');
  await screen.findByText('Event successfully stopped');
  await waitFor(() => expect(row).toHaveTextContent('Stopped'));
  expect(api.requests(stopSeries)).toMatchObject([{ params: { id: '1' } }]);
  expect(await menuOf(user, 'Council')).not.toContain('Stop this series');
});

it('tells a cancelled send from a held one, says when a series last left, and counts what a deletion keeps back', async () => {
  const api = listing(
    { ...sent, ID: 3, Name: 'Picnic', Progress: 'Cancelled' },
    { ...sent, Status: 'Active', Progress: 'Sending' },
    { ...series, Status: 'Complete', NextSendDate: null, LastSendDate: '2026-03-08T09:00:00' },
  )
    .on(forecastRemoval, { KeptBack: 2 })
    .on(deleteEvent, undefined);
  const { user } = await renderRoute('/events', { api });
  expect(await screen.findByRole('row', { name: /Picnic/ })).toHaveTextContent('Never sentCancelled');
  expect(screen.getByRole('row', { name: /Storm/ })).toHaveTextContent('Waiting to leaveSending');
  expect(screen.getByRole('row', { name: /Council/ })).toHaveTextContent('Last on 3/8/2026');

  await menuOf(user, 'Storm');
  await user.click(screen.getByRole('menuitem', { name: 'Delete' }));
  const question = await screen.findByRole('alertdialog');
  expect(question).toHaveTextContent('2 messages waiting to leave will be kept back.');
  await user.click(within(question).getByRole('button', { name: 'Delete' }));
  await screen.findByText('Event successfully deleted');
});

it('offers a reader nothing that changes an event', async () => {
  const { user } = await renderRoute('/events', { api: listing(series), permissions: ['Calendar:Read'] });
  expect(await menuOf(user, 'Council')).toEqual(['View Latest Report', 'View Message Content']);
  expect(screen.queryByText('New Event')).toBeNull();
});

it('lists completed surveys, and says why one could not be deleted', async () => {
  const api = listing({ ...sent, EventType: 'SimpleSurvey' }).on(deleteEvent, refusal(404, 'It is gone'));
  const { user } = await renderRoute('/events/survey', { api });
  await user.click(await screen.findByRole('tab', { name: 'Completed' }));
  await waitFor(() =>
    expect(api.requests(listEvents).at(-1).query).toMatchObject({
      filterValue: 'SimpleSurvey',
      perpage: '10',
      statusType: 'Complete',
    }),
  );
  expect(await menuOf(user, 'Storm')).not.toContain('Edit');
  await choose(user, 'Delete');
  await screen.findByText('It is gone');
});

it("hands on the chosen template with the calendar's slot, even after a search", async () => {
  const api = new FakeApi().on(listTemplates, { Data: [{ ID: 9, Name: 'Bingo' }], Pagination });
  const { user, router } = await renderRoute('/events/create', { api });
  const slot = { StartDate: '2099-05-01', SendTime: '10:15' };
  await act(() => router.navigate('/CalendarEvent', { state: slot }));
  await user.type(await screen.findByLabelText('Search templates'), 'bi');
  await waitFor(() => expect(api.requests(listTemplates).at(-1).query.filterValue).toBe('bi'));
  await user.click(await screen.findByRole('link', { name: 'Select Bingo' }));
  await screen.findByText(JSON.stringify({ ...slot, sourceTemplateId: 9, sourceTemplateType: 'Template' }));
});

it("follows an emergency's confirmations, and says whom it has not reached", async () => {
  const person = (FirstName, rest = {}) => ({
    ProfileId: FirstName,
    FirstName,
    LastName: 'Lee',
    UserType: 'Staff',
    Room: '',
    Problem: '',
    ...rest,
  });
  const confirmed = { Keypress: '1', Response: 'Confirmed' };
  const answers = (Count, ana) => ({
    Choices: [{ ...confirmed, Count }],
    People: [ana, person('Bo', { Problem: 'No answer' })],
    IsOpen: true,
    ClosesDateUTC: '2026-03-12T14:00:00Z',
  });
  const api = new FakeApi()
    .on(getOccurrence, {
      ...sent,
      AsksToConfirm: true,
      OccurrenceStatus: 'Started',
      SendDateTimeUtc: '2026-03-10T14:00:00Z',
    })
    .on(getSurveyAnswers, answers(0, person('Ana')));
  await renderRoute('/events/2/answers/2026-03-10', { api });
  expect(await screen.findByRole('row', { name: /Bo Lee/ })).toHaveTextContent('Not reachedNo answer');

  api.on(getSurveyAnswers, answers(1, person('Ana', { ...confirmed, AnsweredBy: 'Text', IsShared: true })));
  await screen.findByText('By text, from a number that they share', {}, { timeout: 10_000 });
  expect(
    screen.getByRole('img', { name: 'Confirmations. Confirmed: 1. Not confirmed: 1' }),
  ).toBeInTheDocument();
});
