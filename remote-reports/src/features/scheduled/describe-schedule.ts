import { weekdayName, WEEKDAYS } from '@hearthline/shared-api/events';
import type { ReportFrequency, ReportSchedule } from '@hearthline/shared-api/reports';

const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en-US', { type: 'ordinal' });
const dayOfMonth = (day: number) =>
  day === 31 ? 'last day' : `${day}${ENDINGS[ordinals.select(day)] ?? 'th'}`;

export const DAY_OPTIONS = {
  Weekly: WEEKDAYS.map((day, at) => ({ value: String(at), label: weekdayName(day) })),
  Monthly: Array.from({ length: 31 }, (_, at) => ({
    value: String(at + 1),
    label: `The ${dayOfMonth(at + 1)}`,
  })),
};

export const PERIODS: Record<ReportFrequency, string> = {
  Daily: 'the day before',
  Weekly: 'the seven days before',
  Monthly: 'the calendar month before',
};

export function describeSchedule({ Frequency, Day, SendTime }: ReportSchedule): string {
  const hour = Number(SendTime.slice(0, 2));
  const days = {
    Daily: 'Every day',
    Weekly: `Every ${DAY_OPTIONS.Weekly[Day]?.label}`,
    Monthly: `Monthly on the ${dayOfMonth(Day)}`,
  };
  return `${days[Frequency]} at ${hour % 12 || 12}${SendTime.slice(2)} ${hour < 12 ? 'AM' : 'PM'}`;
}
