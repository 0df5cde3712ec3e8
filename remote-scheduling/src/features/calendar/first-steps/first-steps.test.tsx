import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import {
  getAccountSettings,
  getNamedSetting,
  listStaff,
  saveNamedSetting,
} from '@hearthline/shared-api/administration';
import { listPausedChannels } from '@hearthline/shared-api/delivery';
import { listCalendarEntries, listEvents } from '@hearthline/shared-api/events';
import { listGroups, listProfiles } from '@hearthline/shared-api/people';
import { act, screen, waitFor, within } from '@testing-library/react';
import remote from '../../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../../${module}`));

const eventsSentOn = (dates: (string | null)[], TotalPages = 1) => ({
  Events: dates.map((LastOccurrenceDate) => ({ LastOccurrenceDate })),
  Pagination: { TotalPages },
});

const settings = {
  TimeZone: 'America/New_York',
  UserTypeMappings: { Member: 'Resident', Family: 'Family', Staff: 'Staff' },
  SenderDisplayName: 'Maple Court',
  Languages: ['English'],
  InputLanguageDefaultValue: 'English',
  ComplianceDateLabels: Array(8).fill(''),
  LifeDateLabels: ['Birthday', 'Anniversary'],
};

const emptyAccount = () =>
  new FakeApi()
    .on(listPausedChannels, [])
    .on(listCalendarEntries, [])
    .on(listGroups, [])
    .on(listEvents, eventsSentOn([], 0))
    .on(getNamedSetting, { SettingValue: null })
    .on(listStaff, { Users: [{ IsSuper: false }, { IsSuper: true }] })
    .on(getAccountSettings, { ...settings, RequiresMfa: false })
    .on(listProfiles, { Pagination: { TotalItems: 0 } });

async function openCalendar(api: FakeApi, options = {}) {
  const opened = await renderRoute('/calendar', { api, width: 390, ...options });
  await screen.findByText(/^No messages on the calendar/);
  return opened;
}

const findSteps = async () => within((await screen.findByText('First steps')).closest('section'));
const comeBackToTab = () => act(async () => void dispatchEvent(new Event('focus')));
const expectNoSteps = () => expect(screen.queryByText('First steps')).toBeNull();

afterEach(() => jest.restoreAllMocks());

describe('the first steps', () => {
  it('lead to where each is done, follow the data, and go with the first send', async () => {
    const { api } = await openCalendar(emptyAccount());
    const steps = await findSteps();
    const done = () => steps.getAllByRole('listitem').map((step) => step.textContent.endsWith('Done'));
    expect(steps.getAllByRole('link').map((link) => link.getAttribute('href'))).toEqual([
      '/legacy/accountsettings/users',
      '/legacy/accountsettings/account',
      '/administration/import',
    ]);
    expect(done()).toEqual([false, false, false, false]);

    api.on(listStaff, { Users: [{ IsSuper: false }, { IsSuper: false }] });
    api.on(listProfiles, { Pagination: { TotalItems: 3 } });
    await comeBackToTab();
    await waitFor(() => expect(done()).toEqual([true, false, true, false]));

    api.on(getAccountSettings, { ...settings, RequiresMfa: true }).on(listEvents, eventsSentOn([null]));
    await comeBackToTab();
    await waitFor(() => expect(done()).toEqual([true, true, true, true]));

    api.on(listEvents, eventsSentOn(['2098-03-10']));
    await comeBackToTab();
    await waitFor(expectNoSteps);
  });

  it('keep a draft open when a colleague sends first', async () => {
    const { api, user } = await openCalendar(emptyAccount());
    await user.click((await findSteps()).getByText('Write your first message'));
    await user.type(await screen.findByLabelText(/Message Content/), 'Hi');
    api.on(listEvents, eventsSentOn(['2098-03-10']));
    await comeBackToTab();
    await waitFor(expectNoSteps);
    expect(screen.getByLabelText(/Message Content/)).toHaveValue('Hi');
  });

  it('fit an account whose users are managed elsewhere, with no number and no New Broadcast', async () => {
    const AccountDetail = { IconUsersOnly: true, PhoneNumber: '', EnabledFeatures: [], UserTypeMappings: {} };
    const { api } = await openCalendar(emptyAccount(), { info: { AccountDetail } });
    const steps = await findSteps();
    expect(steps.queryByText('Invite your staff')).toBeNull();
    expect(api.requests(listStaff)).toEqual([]);
    expect(steps.getByText('Write your first message')).toHaveAttribute('href', '/CalendarEvent');
    expect(steps.getByText(/Texts and calls need a number/)).toBeInTheDocument();
  });

  it('are hidden once the account has stored that', async () => {
    const { api, user } = await openCalendar(emptyAccount().on(saveNamedSetting, refusal(400, 'Not now.')));
    const steps = await findSteps();
    await user.click(steps.getByText('Hide'));
    await screen.findByText('Not now.');

    api.on(saveNamedSetting, { SettingValue: 'true' });
    await user.click(steps.getByText('Hide'));
    await waitFor(expectNoSteps);
    const [{ params }] = api.requests(getNamedSetting);
    expect(api.requests(saveNamedSetting)[1]).toMatchObject({ params, body: { SettingValue: 'true' } });
  });

  it.each([
    ['has sent a message', listEvents, eventsSentOn([null, '2098-03-10'])],
    ['has many events', listEvents, eventsSentOn([null], 2)],
    ['has hidden them', getNamedSetting, { SettingValue: 'true' }],
    ['cannot be read', listEvents, refusal(500, 'Down')],
    ['answers nonsense', listEvents, Response.json({})],
  ])('leave the calendar alone in an account that %s', async (_, call, answer) => {
    jest.spyOn(console, 'error').mockImplementation(() => undefined);
    const { api, user } = await openCalendar(emptyAccount().on(call, answer));
    await user.click(screen.getByText('Month'));
    await screen.findByText('No messages on the calendar for this month');
    expect(api.requests(call)).not.toEqual([]);
    expect(api.requests(getAccountSettings)).toEqual([]);
    expectNoSteps();
  });

  it('ask for nothing on behalf of anyone but an Admin', async () => {
    const { api } = await openCalendar(emptyAccount(), { permissions: ['Calendar:Read', 'Users:Read'] });
    const calls = [listEvents, getNamedSetting, listStaff, getAccountSettings, listProfiles];
    expect(calls.flatMap((call) => api.requests(call))).toEqual([]);
    expectNoSteps();
  });
});
