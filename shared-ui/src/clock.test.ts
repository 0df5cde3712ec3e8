import fc from 'fast-check';
import { clockIn } from './clock';
import { timeIn } from './time';

const ZONES = ['America/New_York', 'America/Phoenix', 'Pacific/Honolulu', 'Asia/Kolkata', 'UTC'];

test("the browser's clock writes an instant as moment-timezone does", () => {
  const instants = fc.integer({ min: Date.UTC(1990, 0), max: Date.UTC(2100, 0) });
  fc.assert(
    fc.property(fc.constantFrom(...ZONES), instants, (zone, instant) => {
      const text = new Date(instant).toISOString();
      expect(clockIn(zone).formatDateTime(text)).toBe(timeIn(zone).formatDateTime(text));
      expect(clockIn(zone).wallTime(instant)).toBe(timeIn(zone).at(instant).format('YYYY-MM-DDTHH:mm:ss'));
    }),
  );
});

test('a text without an offset is written as it stands', () => {
  expect(
    ['2026-07-01', '2026-07-01T12:05', '2026-07-01T23:59:59.5'].map(clockIn('Asia/Tokyo').formatDateTime),
  ).toEqual(['7/1/2026 12:00 AM', '7/1/2026 12:05 PM', '7/1/2026 11:59 PM']);
});
