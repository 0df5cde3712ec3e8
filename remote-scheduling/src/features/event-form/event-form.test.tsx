import { FakeApi, refusal, routeRenderer } from '@hearthline/platform/testing';
import { listPausedChannels } from '@hearthline/shared-api/delivery';
import {
  createEvents,
  getEvent,
  getOccurrence,
  listRuleDates,
  listSeriesExceptions,
  updateEvent,
  validateEvent,
} from '@hearthline/shared-api/events';
import { listGroups } from '@hearthline/shared-api/people';
import { screen, waitFor } from '@testing-library/react';
import remote from '../../remote';

/** Only the form is under test, so the pages that it leads to are empty. */
const renderRoute = routeRenderer({ ...remote, fills: [] }, (module) =>
  module.includes('event-form') ? import(`../../${module}`) : Promise.resolve({ default: () => null }),
);

const series = {
  ...{ ID: 7, Name: 'Bingo', EventType: 'Announcements', Version: 3, GroupIds: [4] },
  ...{ SendMode: 'Schedule', RRule: 'FREQ=WEEKLY;BYDAY=TU', StartDate: '2020-01-07', SendTime: '09:00' },
  SMSContent: { Content: 'Bingo at two.' },
  smsSelected: true,
  SourceLanguage: 'English',
};
const once = {
  ...series,
  SendMode: 'Once',
  RRule: null,
  StartDate: '2099-01-06',
  NextSendDate: '2099-01-06T09:00:00',
};

const fakeApi = (event) =>
  new FakeApi()
    .on(listPausedChannels, [])
    .on(listGroups, [{ Id: 4, Name: 'Family' }])
    .on(listRuleDates, { Dates: ['2099-01-06T09:00:00'], HasMore: true })
    .on(validateEvent, refusal(500, 'No forecast'))
    .on(listSeriesExceptions, [])
    .on(getEvent, event)
    .on(getOccurrence, { ...event, OccurrenceStatus: 'Started' })
    .on(updateEvent, ({ body }) => ({ ...event, ...body }));

async function open(path: string, api: FakeApi, options = {}) {
  const page = await renderRoute(path, { api, ...options });
  const press = async (name: string) =>
    page.user.click(await screen.findByText(name, { selector: 'button' }));
  const tick = async (label: string | RegExp) => page.user.click(await screen.findByLabelText(label));
  return { ...page, press, tick };
}

beforeAll(() => (Element.prototype.scrollIntoView = () => {}));

test.each([
  ['/events/create', once, '/calendar'],
  [
    '/events/7/edit',
    { ...once, NextSendDate: null, LastOccurrenceDate: '2020-01-07' },
    '/events/7/content/2020-01-07',
  ],
  ['/events/7/edit', { ...once, EventType: 'SimpleSurvey' }, '/events/survey/7/edit'],
  ['/events/7/edit', { ...series, EventType: 'lifedate' }, '/events/automatic/7/edit'],
  ['/events/7/occurrence/2020-01-14', series, '/events/7/content/2020-01-14'],
])('%s leads on where there is nothing to write (%#)', async (path, event, next) => {
  const { address } = await open(path, fakeApi(event));
  await waitFor(() => expect(address()).toBe(next));
});

test('a stopped series keeps its old start, starts again when asked, and survives a colleague’s save', async () => {
  const api = fakeApi({ ...series, StopDateLocal: '2021-01-01' }).on(updateEvent, ({ body }) =>
    body.Version === 4
      ? series
      : Response.json({ Message: 'Changed', Current: { ...series, Version: 4 } }, { status: 409 }),
  );
  const { press, tick } = await open('/events/7/edit', api);
  await tick('Start it again when I save');
  await press('Review');
  await press('Save Changes');
  await press('Keep mine');
  await press('Save Changes');
  await screen.findByText('Event successfully updated');
  expect(api.requests(updateEvent).map(({ body }) => body)).toMatchObject([
    { Version: 3 },
    { Version: 4, StopDateLocal: null, StartDate: '2020-01-07', RRule: series.RRule },
  ]);
});

test('a weekday that was chosen stays when the start is moved after a review', async () => {
  const api = fakeApi(once);
  const { user, press, tick } = await open('/events/7/edit', api);
  const startOn = async (date: string) => {
    await user.clear(screen.getByLabelText('Start Date'));
    await user.paste(date);
  };
  await tick('More than once');
  await tick('Friday');
  await tick('Tuesday');
  await startOn('01/09/2099');
  await press('Review');
  await press('Back');
  await startOn('01/12/2099');
  await press('Review');
  await press('Save Changes');
  await screen.findByText('Event successfully updated');
  expect(api.requests(updateEvent)[0].body).toMatchObject({
    StartDate: '2099-01-12',
    RRule: 'FREQ=WEEKLY;BYDAY=FR',
  });
});

test.each([
  ['Announcements', 'Families are offered'],
  ['lifedate', 'No families'],
])('an occurrence offers families only where they would get it: %s', async (EventType, offer) => {
  const Component = ({ withoutFamilies }) => (withoutFamilies ? 'No families' : 'Families are offered');
  const api = fakeApi(series).on(getOccurrence, {
    ...{ ...series, EventType },
    ...{ StartDate: '2099-01-06', OccurrenceStatus: 'Scheduled' },
  });
  const fills = [{ slot: 'recipient-picker@1', Component }];
  const { press } = await open('/events/7/occurrence/2099-01-06', api, { fills });
  await press('Next: Distribution List');
  expect(await screen.findByText(/families/i)).toHaveTextContent(offer);
});

test('a scheduled broadcast opens in the form that made it, and can go on in steps with what was typed', async () => {
  const broadcast = { ...once, Category: 'Broadcast', SMSContent: { Content: 'Bingo: At two.' } };
  const api = fakeApi(broadcast);
  const { user, press } = await open('/events/7/edit', api);
  expect(await screen.findByLabelText('Subject')).toHaveValue('Bingo');
  await user.type(screen.getByLabelText('Message Content'), ' Or three.');
  expect(screen.queryByText('Select Content')).toBeNull();
  await press('Repeat it, or write each channel apart…');
  await press('Review');
  await press('Save Changes');
  await screen.findByText('Event successfully updated');
  expect(api.requests(updateEvent)[0].body).toMatchObject({
    Name: 'Bingo',
    Version: 3,
    StartDate: '2099-01-06',
    SMSContent: { Content: 'Bingo: At two. Or three.' },
  });
});

test.each([
  ['one event', once, '2099-01-06'],
  ['a series', series, '2099-01-06'],
])('the preview of %s has the date on which it goes', async (_what, event, date) => {
  const fills = [{ slot: 'message-preview@1', Component: (props) => `Preview for ${props.date}` }];
  const { press } = await open('/events/7/edit', fakeApi(event), { fills });
  await press('Review');
  expect(await screen.findByText(`Preview for ${date}`)).toBeVisible();
});

test('an edit whose answer was lost is tried again under the same key', async () => {
  const api = fakeApi(once).on(updateEvent, refusal(502, 'Bad gateway'));
  const { press } = await open('/events/7/edit', api);
  await press('Review');
  await press('Save Changes');
  await screen.findByText(/We could not confirm/);
  await press('Save Changes');
  await waitFor(() => expect(api.requests(updateEvent)).toHaveLength(2));
  const [first, second] = api.requests(updateEvent).map(({ headers }) => headers.get('Idempotency-Key'));
  expect(second).toBe(first ?? 'a key');
});

test('an emergency is confirmed twice, and may ask people to confirm', async () => {
  const api = fakeApi(once);
  const { press, tick, address } = await open('/events/7/edit', api);
  await tick('This is an emergency');
  await press('Make It an Emergency');
  await tick(/Ask people to confirm/);
  await press('Review');
  await press('Send as Emergency');
  expect(api.requests(updateEvent)).toEqual([]);
  await press('Send Emergency Now');
  await waitFor(() => expect(address()).toBe('/events/7/results/2099-01-06'));
  expect(api.requests(updateEvent)[0].body).toMatchObject({ IsEmergency: true, AsksToConfirm: true });
});

test('a survey names all that it lacks, and is tried again under the same key', async () => {
  const fills = [
    {
      slot: 'recipient-picker@1',
      Component: ({ value, onChange }) => (
        <button onClick={() => onChange({ ...value, GroupIds: [4] })}>Family</button>
      ),
    },
    {
      slot: 'channel-editor@1',
      Component: ({ value, onChange }) => (
        <button onClick={() => onChange({ ...value, SMSContent: { Content: 'Coming?' } })}>Write</button>
      ),
    },
  ];
  const api = fakeApi(once).on(createEvents, refusal(503, 'Down'));
  const { user, press, tick } = await open('/events/survey/new', api, { fills });
  await press('Schedule');
  await screen.findByText(/The name is required.*Channel Required.*at least one profile or group/);
  await user.click(screen.getByLabelText('Name'));
  await user.paste('Picnic');
  await press('Schedule');
  await press('Family');
  await press('Schedule');
  await tick('SMS');
  await press('Write');
  expect(screen.getByText('Reply 1 for Yes, 2 for No.')).toBeInTheDocument();
  await press('Schedule');
  await screen.findByText(/We could not confirm/);
  api.on(createEvents, ({ body }) => [{ ...body[0], ID: 9 }]);
  await press('Schedule');
  await screen.findByText('Survey successfully created');
  const [first, second] = api.requests(createEvents);
  expect(second.body).toMatchObject([
    { EventType: 'SimpleSurvey', SurveyResponses: [{ Response: 'Yes' }, { Response: 'No' }] },
  ]);
  expect(first.headers.get('Idempotency-Key')).toEqual(expect.any(String));
  expect(second.headers.get('Idempotency-Key')).toBe(first.headers.get('Idempotency-Key'));
});
