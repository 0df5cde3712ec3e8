import type { AccountTime } from '@hearthline/shared-ui/time';
import { WHOLE_DAYS } from './criteria';

const DAY = 'YYYY-MM-DD';

export function month({ at }: AccountTime, monthsAgo = 0) {
  const then = at(Date.now()).subtract(monthsAgo, 'months');
  return { ...WHOLE_DAYS, start: then.startOf('month').format(DAY), end: then.endOf('month').format(DAY) };
}

function lastDays({ at, today }: AccountTime, days: number) {
  const start = at(Date.now()).subtract(days - 1, 'days');
  return { ...WHOLE_DAYS, start: start.format(DAY), end: today() };
}

export function thisMinute({ at }: AccountTime) {
  const now = at(Date.now());
  const [day, time] = [now.format(DAY), now.format('HH:mm')];
  return { start: day, startTime: time, end: day, endTime: time };
}

export const usualPeriods = (time: AccountTime) => ({
  Today: lastDays(time, 1),
  'Last 7 days': lastDays(time, 7),
  'This month': month(time),
  'Last month': month(time, 1),
});
