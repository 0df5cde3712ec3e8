import type { DateRange } from '@hearthline/shared-ui';

const DAY_MS = 86_400_000;

// Days are yyyy-MM-dd, and are counted in UTC, where each has 24 hours.
const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

export const addDays = (day: string, days: number) => dayAt(Date.parse(day) + days * DAY_MS);
export const daysIn = ({ start, end }: DateRange) => (Date.parse(end) - Date.parse(start)) / DAY_MS + 1;

/** A day that the other month lacks becomes that month's last. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return dayAt(Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)));
}

/** A week starts on Sunday. */
export function periodAround(day: string, unit: 'day' | 'week' | 'month'): DateRange {
  if (unit === 'day') return { start: day, end: day };
  const start = unit === 'week' ? addDays(day, -new Date(day).getUTCDay()) : `${day.slice(0, 8)}01`;
  return { start, end: unit === 'week' ? addDays(start, 6) : addDays(addMonths(start, 1), -1) };
}

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');
const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);

/** The words of a day, such as Tuesday, January, "Jan 5" and 2027. */
export function wordsOf(day: string) {
  const date = new Date(day);
  const month = MONTHS[date.getUTCMonth()] ?? '';
  return {
    weekday: WEEKDAYS[date.getUTCDay()] ?? '',
    month,
    number: date.getUTCDate(),
    short: `${month.slice(0, 3)} ${date.getUTCDate()}`,
    year: date.getUTCFullYear(),
  };
}

/** Such as "Tue, Jan 5, 2027". */
export function dayInWords(day: string): string {
  const { weekday, short, year } = wordsOf(day);
  return `${weekday.slice(0, 3)}, ${short}, ${year}`;
}
