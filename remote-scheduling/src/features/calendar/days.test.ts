import { addMonths, dayInWords, daysIn, periodAround } from './days';

test('a step of months stays inside the month that it leads to', () => {
  expect([1, -2, 13].map((months) => addMonths('2027-01-31', months))).toEqual([
    '2027-02-28',
    '2026-11-30',
    '2028-02-29',
  ]);
});

test('a week runs from Sunday, and a month to its last day', () => {
  expect(periodAround('2027-01-02', 'week')).toEqual({ start: '2026-12-27', end: '2027-01-02' });
  expect(periodAround('2028-02-10', 'month')).toEqual({ start: '2028-02-01', end: '2028-02-29' });
  expect(daysIn(periodAround('2027-03-14', 'week'))).toBe(7);
  expect(dayInWords('2027-01-05')).toBe('Tue, Jan 5, 2027');
});
