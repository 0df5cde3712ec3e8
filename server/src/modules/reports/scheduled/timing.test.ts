import { dayAfter, firstTime, periodBefore } from './timing';

const timing = (frequency, day = 1, send_time = '07:00') => ({ frequency, day, send_time });

test.each([
  ['Daily', 1, '2040-12-31', '2041-01-01', '2040-12-31', '2040-12-31'],
  ['Weekly', 1, '2041-03-04', '2041-03-11', '2041-03-04', '2041-03-10'],
  ['Monthly', 31, '2040-01-31', '2040-02-29', '2040-01-01', '2040-01-31'],
  ['Monthly', 1, '2040-12-15', '2041-01-01', '2040-12-01', '2040-12-31'],
])('%s on day %i, after %s, falls on %s', (frequency, day, after, next, start, end) => {
  expect(dayAfter(timing(frequency, day), after)).toBe(next);
  expect(periodBefore(timing(frequency, day), next)).toEqual({ start, end });
});

test("a later time on the day of a mail waits for tomorrow, by the account's clock as it changes", () => {
  const now = new Date('2041-03-09T13:00Z');
  const first = (lastSentAt?) => firstTime(timing('Daily', 1, '09:00'), 'America/New_York', now, lastSentAt);
  expect([first(), first(now)]).toEqual([new Date('2041-03-09T14:00Z'), new Date('2041-03-10T13:00Z')]);
});
