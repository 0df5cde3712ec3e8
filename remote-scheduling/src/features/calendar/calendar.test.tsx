import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { listPausedChannels } from '@hearthline/shared-api/delivery';
import {
  deleteEvent,
  deleteOccurrence,
  forecastRemoval,
  listCalendarEntries,
  listOnDemandMessages,
  setExpirationTime,
  stopSeries,
  takeOffTheLine,
} from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const sent = {
  EventId: 7,
  EventName: 'Flu clinic',
  EventSendDate: '2098-03-10T23:50:00',
  OccurrenceDate: '2098-03-09',
  Status: 'Started',
  Progress: 'Complete',
  Channels: ['SMS'],
  RecipientsType: 'Family',
  EventType: 'Announcements',
  SendMode: 'Once',
};
const single = { ...sent, Status: 'Scheduled', Progress: 'Scheduled', IsEventActive: true };
const series = { ...single, SendMode: 'Schedule' };
const onDemand = { ...single, IsOndemand: true, MessageType: 'OnDemand' };

function openCalendar(entries: object[], options = {}) {
  const api = new FakeApi()
    .on(listPausedChannels, [])
    .on(forecastRemoval, { KeptBack: 0 })
    .on(listCalendarEntries, entries)
    .on(listGroups, [{ Id: 4, Name: 'Choir' }]);
  return renderRoute('/calendar?date=2098-03-10&view=week', { api, width: 390, ...options });
}

async function openMenu() {
  fireEvent.contextMenu(await screen.findByText('Flu clinic'));
  return within(await screen.findByRole('menu'));
}

afterEach(() => jest.restoreAllMocks());

const lastLoad = (api) => api.requests(listCalendarEntries).at(-1).body;

describe('the calendar', () => {
  it('opens on today on a phone, with no past day above it', async () => {
    jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2098-03-12T17:00:00Z'));
    const today = { ...single, EventId: 8, EventName: 'Bingo', EventSendDate: '2098-03-12T14:00:00' };
    const api = new FakeApi().on(listPausedChannels, []).on(listCalendarEntries, [sent, today]);
    await renderRoute('/calendar', { api, width: 390, permissions: ['Calendar:Read'] });
    await screen.findByText('Bingo');
    expect(screen.queryByText('Flu clinic')).toBeNull();
  });

  it('takes a message that callers can hear off the On Demand line', async () => {
    const { user, api } = await openCalendar([{ ...sent, IsOndemand: true, MessageType: 'OnDemand' }]);
    api
      .on(listOnDemandMessages, [{ EventId: 7, OccurrenceDate: '2098-03-09', Name: 'Flu clinic' }])
      .on(takeOffTheLine, undefined);
    await user.click(await (await openMenu()).findByText('Take off the Line'));
    await user.click(await screen.findByText('Take It Off'));
    await screen.findByText('The message is off the On Demand line');
    expect(api.requests(takeOffTheLine)).toMatchObject([{ params: { id: '7', date: '2098-03-09' } }]);
  });

  it("shows an entry at the account's time with how many it reached, and opens its results", async () => {
    const entries = [{ ...sent, People: 180, Reached: 171 }];
    const { user, address } = await openCalendar(entries, { timeZone: 'Pacific/Honolulu' });
    expect((await screen.findByText('11:50 PM')).parentElement).toHaveTextContent('171 of 180 reached');
    await user.click(screen.getByText('Flu clinic'));
    expect(address()).toBe('/events/7/results/2098-03-09');
  });

  it('gives each entry one category, which the legend hides', async () => {
    const { user, address } = await openCalendar([
      {
        ...onDemand,
        EventId: 1,
        EventName: 'Fire',
        IsEmergency: true,
        Status: 'Cancelled',
        Progress: 'Cancelled',
      },
      { ...onDemand, EventId: 2, EventName: 'Lunch' },
      { ...onDemand, EventId: 3, EventName: 'Picnic', MessageType: 'Both' },
      { ...series, EventId: 4, EventName: 'Birthday', EventType: 'lifedate' },
    ]);
    expect((await screen.findByText('Fire')).parentElement).toHaveTextContent(/Emergency.*Cancelled/);
    expect(screen.getByText('Lunch').parentElement).toHaveTextContent('On Demand');
    expect(screen.getByText('Birthday').parentElement).toHaveTextContent('Automatic');
    await user.click(screen.getByLabelText('Family'));
    await waitFor(() => expect(screen.queryByText('Picnic')).toBeNull());
    expect(screen.getByText('Lunch')).toBeInTheDocument();
    expect(address()).toContain('hide=Family');
  });

  it('keeps the period in the address and loads its days', async () => {
    const { user, api, address } = await openCalendar([]);
    await user.click(screen.getByLabelText('Next week'));
    await screen.findByText('Mar 16 – 22, 2098');
    await waitFor(() =>
      expect(lastLoad(api)).toMatchObject({ startDate: '2098-03-16', endDate: '2098-03-22' }),
    );
    await user.click(screen.getByText('Month'));
    await waitFor(() =>
      expect(lastLoad(api)).toMatchObject({ startDate: '2098-03-01', endDate: '2098-03-31' }),
    );
    expect(address()).toBe('/calendar?date=2098-03-17&view=month');
  });

  it('takes a range of up to 366 days, and jumps to a year from 1970', async () => {
    const { user, api } = await openCalendar([]);
    async function enter(label: string, text: string) {
      await user.clear(await screen.findByLabelText(label));
      await user.paste(text);
      await user.keyboard('{Enter}');
    }
    await user.click(screen.getByTitle('Choose dates'));
    await enter('Date range', '01/01/2030 - 01/02/2031');
    await screen.findByText('Choose at most 366 days.');
    await enter('Date range', '01/05/2030 - 01/20/2030');
    await waitFor(() => expect(screen.queryByLabelText('Year')).toBeNull());
    await user.click(screen.getByTitle('Choose dates'));
    await enter('Year', '1969');
    await screen.findByText('Enter a year from 1970 to 2100.');
    await enter('Year', '1970');
    await waitFor(() =>
      expect(lastLoad(api)).toMatchObject({ startDate: '1970-01-05', endDate: '1970-01-20' }),
    );
  });

  it('filters by group without the picker', async () => {
    const { user, api } = await openCalendar([]);
    await user.click(screen.getByText('Filter'));
    await user.click(await screen.findByLabelText('Choir'));
    expect(screen.queryByText('Choose people…')).toBeNull();
    await user.click(screen.getByText('Apply'));
    await waitFor(() => expect(lastLoad(api)).toMatchObject({ GroupIds: [4], ProfileIds: [] }));
  });

  it('filters by the people from the picker', async () => {
    const Component = ({ value, onChange }) => (
      <button onClick={() => onChange({ ...value, ProfileIds: ['lee,ann'] })}>Pick Ann</button>
    );
    const { user, api } = await openCalendar([], { fills: [{ slot: 'recipient-picker@1', Component }] });
    for (const text of ['Filter', 'Choose people…', 'Pick Ann', 'Apply'])
      await user.click(await screen.findByText(text));
    await waitFor(() => expect(lastLoad(api).ProfileIds).toEqual(['lee,ann']));
  });

  it('offers a reader nothing that sends or changes', async () => {
    await openCalendar([series], { permissions: ['Calendar:Read'] });
    expect((await openMenu()).getByRole('menuitem')).toHaveTextContent('View Message Content');
    expect(screen.queryByText('New Event')).toBeNull();
    expect(screen.queryByRole('button', { name: 'New Broadcast' })).toBeNull();
  });

  it('offers no broadcast where the account has it off', async () => {
    await openCalendar([], { features: [] });
    expect(screen.getByText('New Event')).toHaveAttribute('href', '/CalendarEvent');
    expect(screen.queryByRole('button', { name: 'New Broadcast' })).toBeNull();
  });
});

describe("an entry's menu", () => {
  const CONTENT = 'View Message Content';
  const REMOVALS = ['Delete this occurrence', 'Stop this series', 'Delete entire series'];

  it.each([
    ['a sent survey', { ...sent, EventType: 'SimpleSurvey' }, ['View Report', 'Answers', CONTENT]],
    ['a past occurrence', { ...series, Status: 'Started' }, ['View Report', CONTENT, 'Stop this series']],
    ['a send that is held', { ...sent, Progress: 'Sending' }, ['View Report', CONTENT, 'Delete']],
    ['an On Demand message', onDemand, [CONTENT, 'Edit', 'Turn On All Day On Demand', 'Delete']],
    ['a series', series, [CONTENT, 'Edit this Occurrence', 'Edit entire Series', ...REMOVALS]],
  ])('suits %s', async (_name, entry, labels) => {
    await openCalendar([entry]);
    const items = (await openMenu()).getAllByRole('menuitem');
    expect(items.map((item) => item.textContent.trim())).toEqual(labels);
  });

  it('edits a moved occurrence by its first date', async () => {
    const { user, address } = await openCalendar([series]);
    await user.click(await screen.findByLabelText(/^Actions for Flu clinic/));
    await user.click(await screen.findByText('Edit this Occurrence'));
    await waitFor(() => expect(address()).toBe('/events/7/occurrence/2098-03-09'));
  });

  it('stops a series from now', async () => {
    const { user, api } = await openCalendar([series]);
    api
      .on(stopSeries, { KeptBack: 2 })
      .on(forecastRemoval, ({ query }) => ({ KeptBack: query.stopDate ? 0 : 3 }));
    await user.click((await openMenu()).getByText('Stop this series'));
    await user.click(await screen.findByLabelText(/^From now/));
    await screen.findByText(/3 messages waiting to leave will be kept back/);
    await user.click(screen.getByText('Stop series'));
    await screen.findByText('Event successfully stopped. 2 messages were kept back.');
    expect(api.requests(stopSeries)).toMatchObject([{ body: { StopDate: null } }]);
  });

  it('deletes a whole series once that is confirmed', async () => {
    const { user, api } = await openCalendar([series]);
    await user.click((await openMenu()).getByText('Delete entire series'));
    api.on(deleteEvent, undefined).on(listCalendarEntries, []);
    await user.click(await screen.findByText('Delete'));
    await screen.findByText(/No messages on the calendar/);
    expect(api.requests(deleteEvent)).toHaveLength(1);
  });

  it('says so when an event was sent before it could be deleted', async () => {
    const { user, api } = await openCalendar([single]);
    await user.click((await openMenu()).getByText('Delete'));
    api.on(deleteOccurrence, refusal(409, 'It has been sent.')).on(listCalendarEntries, [sent]);
    await user.click(within(await screen.findByRole('alertdialog')).getByText('Delete'));
    await screen.findByText('It has been sent.');
    await waitFor(() => expect(screen.queryByText('Scheduled')).toBeNull());
  });

  it('turns All Day On Demand on and off', async () => {
    const { user, api } = await openCalendar([onDemand]);
    const menu = await openMenu();
    api.on(setExpirationTime, {}).on(listCalendarEntries, [{ ...onDemand, ExpirationTime: '23:59' }]);
    await user.click(menu.getByText('Turn On All Day On Demand'));
    await screen.findByText('All Day');
    await user.click((await openMenu()).getByText('Turn Off All Day On Demand'));
    await screen.findByText(/for an hour/);
    expect(api.requests(setExpirationTime).map(({ body }) => body.ExpirationTime)).toEqual(['23:59', null]);
  });
});
