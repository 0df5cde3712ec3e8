import { FakeApi, refusal, signInAs } from '@hearthline/platform/testing';
import { listCalendarEntries } from '@hearthline/shared-api/events';
import { endSession } from '@hearthline/shared-api/identity';
import { forgetReadsAhead, signOut, useApi } from '@hearthline/shared-auth';
import { act, renderHook, waitFor } from '@testing-library/react';
import { SWRConfig } from 'swr';
import { startFirstReads } from './first-reads';

const route = {
  reads: [{ call: listCalendarEntries, body: { startDate: '{weekStart}', endDate: '{weekEnd}' } }],
};
const body = { endDate: '2027-01-02', startDate: '2026-12-27' };
const start = (search = '') => startFirstReads(route, { AccountTimezone: 'America/Los_Angeles' }, search);

let api;
const answerWith = (EventName) => api.on(listCalendarEntries, [{ EventName, Status: 'Scheduled' }]);
const nameIn = ({ current }) => current.data?.[0].EventName;
const open = () =>
  renderHook(() => ({ ...useApi(listCalendarEntries, { body }) }), {
    wrapper: ({ children }) => <SWRConfig value={{ provider: () => new Map() }}>{children}</SWRConfig>,
  }).result;

beforeEach(async () => {
  // Still Saturday in the account's zone.
  jest.useFakeTimers({ now: new Date('2027-01-03T03:00:00Z'), advanceTimers: true });
  api = new FakeApi().on(endSession, undefined);
  answerWith('Early');
  global.fetch = api.fetch;
  await signInAs(api, {});
});
afterEach(() => {
  forgetReadsAhead();
  localStorage.removeItem('hearthline-event-at');
  jest.useRealTimers();
});

test('a page is first drawn with the answer, and asks only when it is refreshed', async () => {
  await start();
  answerWith('Later');
  const page = open();
  expect(nameIn(page)).toBe('Early');
  await waitFor(() => expect(page.current.isLoading).toBe(false));
  expect(api.requests(listCalendarEntries).map((request) => request.body)).toEqual([body]);
  await act(() => page.current.mutate());
  expect(nameIn(page)).toBe('Later');
});

test('an address with filters starts nothing', async () => {
  await start('?view=month');
  expect(api.requests(listCalendarEntries)).toEqual([]);
});

test("a refusal is the page's own", async () => {
  api.on(listCalendarEntries, refusal(403, 'No'));
  await start();
  const page = open();
  await waitFor(() => expect(page.current.error?.status).toBe(403));
  expect(api.requests(listCalendarEntries)).toHaveLength(1);
});

test('a page asks again when a tab has heard of a change meanwhile', async () => {
  await start();
  answerWith('Later');
  localStorage.setItem('hearthline-event-at', String(Date.now()));
  const page = open();
  await waitFor(() => expect(nameIn(page)).toBe('Later'));
});

test.each([
  ['another session', () => signOut().then(() => signInAs(api, {}))],
  ['a page that shows much later', () => jest.setSystemTime(Date.now() + 11_000)],
])('%s never sees the answer', async (_, pass) => {
  await start();
  answerWith('Later');
  await pass();
  const page = open();
  expect(nameIn(page)).toBeUndefined();
  await waitFor(() => expect(nameIn(page)).toBe('Later'));
});
