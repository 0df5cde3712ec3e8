import type { SlotProps } from '@hearthline/platform';
import { FakeApi, routeRenderer } from '@hearthline/platform/testing';
import { listTemplates } from '@hearthline/shared-api/content';
import { listPausedChannels } from '@hearthline/shared-api/delivery';
import {
  createEvents,
  getEvent,
  listAutomaticMatches,
  listEventsOfType,
  updateEvent,
} from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { screen, waitFor } from '@testing-library/react';
import remote from '../../remote';

const renderRoute = routeRenderer(remote, (module) => import(`../../${module}`));

const reminder = {
  SendMode: 'Schedule',
  GroupIds: [3],
  ...{
    ID: 5,
    Name: 'TB due',
    EventType: 'compliance',
    AutomaticDate: 'CD3',
    DaysBefore: [30, 0],
    Version: 1,
  },
  ...{ Status: 'Active', StopDateLocal: null, SendTime: '08:15', Channels: ['SMS'], Location: 'Clinic' },
  ...{ SelectedGroups: [{ Id: 3, Name: 'Staff' }], smsSelected: true, SMSContent: { Content: 'Renew it.' } },
};

function Picker({ value, onChange, error }: SlotProps['recipient-picker@1']) {
  return <button onClick={() => onChange({ ...value, GroupIds: [4] })}>Pick Nurses {error}</button>;
}
function Editor({ value, onChange }: SlotProps['channel-editor@1']) {
  return (
    <input
      aria-label="Words"
      value={value.SMSContent.Content}
      onChange={({ target }) => onChange({ ...value, SMSContent: { Content: target.value } })}
    />
  );
}

const fakeApi = () =>
  new FakeApi()
    .on(listPausedChannels, [])
    .on(listGroups, [
      { Id: 3, Name: 'Staff' },
      { Id: 4, Name: 'Nurses', ParentGroupID: 3 },
    ])
    .on(listEventsOfType, { Events: [reminder] })
    .on(listAutomaticMatches, {
      ...{ Members: 20, WithDate: 12 },
      Days: [{ Date: '2099-03-01', Count: 5, Names: ['Ann Lee', 'Bo Diaz', 'Cy Fox', 'Di Ng', 'Ed Oh'] }],
    });

const open = (path: string, api: FakeApi, options = {}) =>
  renderRoute(path, {
    api,
    info: { ComplianceDates: [{ DisplayName: 'TB Test', Value: 'ComplianceDate3' }] },
    fills: [
      { slot: 'recipient-picker@1', Component: Picker },
      { slot: 'channel-editor@1', Component: Editor },
    ],
    ...options,
  });

beforeAll(() => void (Element.prototype.scrollIntoView ??= () => undefined));

it('lists both tabs, and offers a reader no change', async () => {
  const api = fakeApi().on(listTemplates, {
    Data: [{ ID: 8, Name: 'Visitor badge' }],
    Pagination: { Page: 1, PerPage: 10, TotalItems: 1, TotalPages: 1 },
  });
  const { user, address } = await open('/events/automatic', api, {
    permissions: ['Calendar:Read', 'Templates:Read'],
  });
  expect((await screen.findByText('TB due')).closest('tr')).toHaveTextContent(
    /TB Test30 days before, and on the due dateStaff8:15 AM\s*SMSActive$/,
  );
  expect(screen.queryByText('New Automatic Event')).toBeNull();

  await user.click(screen.getByText('Transactional Templates'));
  await user.click(await screen.findByText('Visitor badge'));
  expect(api.requests(listTemplates)[0]?.query.eventType).toBe('Transaction');
  expect(address()).toBe('/transactionaltemplates/8/transactional');
});

it('schedules a compliance reminder, and warns while another covers the same days', async () => {
  const api = fakeApi().on(createEvents, [{ ...reminder, SendTime: '10:00' }]);
  const { user } = await open('/events/automatic/new', api);
  const type = screen.getByLabelText('Event Type');
  expect(type).toHaveTextContent(/^Choose a dateBirthdayAnniversaryTB Test$/);

  await user.click(screen.getByText('Schedule'));
  for (const problem of [/The event type is required/, /at least one group/, /Channel Required/])
    expect(screen.getByText(problem)).toBeInTheDocument();
  expect(type).toHaveFocus();

  await user.selectOptions(type, 'TB Test');
  await user.click(screen.getByText(/Pick Nurses/));
  expect(await screen.findByText('Ann Lee, Bo Diaz, Cy Fox and 2 more')).toBeInTheDocument();
  expect(screen.getByText('“TB due” already watches this date for Staff.')).toBeInTheDocument();
  for (const label of ['30 days before', 'Due Date', 'SMS']) await user.click(screen.getByLabelText(label));
  expect(screen.queryByText(/already watches/)).toBeNull();
  await user.click(screen.getByLabelText('Words'));
  await user.paste('Due on $$Date$$.');
  await user.click(screen.getByText('Schedule'));

  await screen.findByText('Automatic event successfully scheduled for everyday at 10:00 AM');
  const [request, ...others] = api.requests(createEvents);
  expect(others).toEqual([]);
  expect(request?.headers.get('Idempotency-Key')).toBeTruthy();
  expect(request).toMatchObject({
    body: [
      {
        EventType: 'compliance',
        Name: 'TB Test reminder',
        AutomaticDate: 'CD3',
        DaysBefore: [90, 60],
        GroupIds: [4],
        EmailContent: null,
      },
    ],
  });
});

it('keeps what was typed when a colleague has stopped the event, and leaves it stopped', async () => {
  const Current = { ...reminder, Version: 2, Status: 'Stopped', StopDateLocal: '2026-03-01' };
  const api = fakeApi()
    .on(getEvent, reminder)
    .on(updateEvent, ({ body }) =>
      body.Version === 2 ? Current : Response.json({ Message: 'Changed', Current }, { status: 409 }),
    );
  const { user, address } = await open('/events/automatic/5/edit', api);
  await user.type(await screen.findByLabelText('Words'), '!');
  await user.click(screen.getByText('Save'));
  await user.click(await screen.findByText('Keep mine'));
  expect(screen.getByText(/was stopped on 3\/1\/2026/)).toBeInTheDocument();
  await user.click(screen.getByText('Save'));

  await waitFor(() => expect(address()).toBe('/events/automatic'));
  const { body } = api.requests(updateEvent)[1] ?? {};
  expect(body).toMatchObject({ Location: 'Clinic', SMSContent: { Content: 'Renew it.!' } });
  expect(body).not.toHaveProperty('StopDateLocal');
});
