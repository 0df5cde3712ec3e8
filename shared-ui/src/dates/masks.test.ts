import { maskDate, maskDateRange, maskTime, readDate, readDateRange, readTime, showDates } from './masks';

const typed = (mask, keys: string) => [...keys].reduce((text, key) => mask(text + key), '');

test.each([
  [maskDate, '07042026', '07/04/2026'],
  [maskDate, '7/4/2026', '07/04/2026'],
  [maskDate, '7.4.20261', '07/04/2026'],
  [maskDate, 'July', ''],
  [maskDateRange, '0704202607312026', '07/04/2026 - 07/31/2026'],
  [maskDateRange, '7/4/2026 - 7/31/2026', '07/04/2026 - 07/31/2026'],
  [maskTime, '1430', '14:30'],
  [maskTime, '9:05', '09:05'],
  [maskTime, '2:30 pm', '14:30'],
  [maskTime, '12am', '00:00'],
  [maskTime, '12pm', '12:00'],
])('%p makes of the keys %j %j, typed or pasted', (mask, keys, text) => {
  expect([typed(mask, keys), mask(keys)]).toEqual([text, text]);
});

test('a pasted ISO date is turned round', () => {
  expect(maskDate('2026-07-04T00:00:00')).toBe('07/04/2026');
});

test('every day of a leap year reads back as it was shown and typed', () => {
  for (let day = 1; day <= 366; day++) {
    const value = new Date(Date.UTC(2028, 0, day)).toISOString().slice(0, 10);
    expect(readDate(typed(maskDate, showDates(value)))).toEqual({ value });
  }
});

test.each(['02/29/2027', '04/31/2026', '13/01/2026', '00/10/2026', '07/04/26', '07/04', '07/04/0026'])(
  '%s is no date',
  (text) => expect(readDate(text)).toEqual({ problem: 'Invalid Date' }),
);

test('a date outside the limits names the limit', () => {
  const limits = { min: '2026-07-01', max: '2026-07-31' };
  expect(['06/30/2026', '07/31/2026', '08/01/2026'].map((text) => readDate(text, limits))).toEqual([
    { problem: 'The earliest date is 07/01/2026' },
    { value: '2026-07-31' },
    { problem: 'The latest date is 07/31/2026' },
  ]);
});

test.each([
  ['', { value: '' }],
  ['07/04/2026 - 07/04/2026', { value: '2026-07-04 - 2026-07-04' }],
  ['07/04/2026 - 07/03/2026', { problem: 'The end date is before the start date' }],
  ['07/04/2026 - ', { problem: 'Invalid Date' }],
  ['07/04/2026', { problem: 'Invalid Date' }],
])('the range %j reads as %j', (text, reading) => expect(readDateRange(text)).toEqual(reading));

test.each([
  ['9:05', { value: '09:05' }],
  ['23:59', { value: '23:59' }],
  ['24:00', { problem: 'Invalid Time' }],
  ['12:60', { problem: 'Invalid Time' }],
  [':30', { problem: 'Invalid Time' }],
])('the time %j reads as %j', (text, reading) => expect(readTime(text)).toEqual(reading));
