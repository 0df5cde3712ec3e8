import moment from 'moment-timezone';

const ZONE = 'America/New_York';
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const local = (at: number, format: string) => moment.tz(at, ZONE).format(format);
export const dayOf = (at: number) => local(at, 'YYYY-MM-DD');
export const timeOf = (at: number) => local(at, 'HH:mm');
export const addDays = (day: string, days: number) => moment.utc(day).add(days, 'day').format('YYYY-MM-DD');
export const momentAt = (day: string, time: string) => moment.tz(`${day} ${time}`, ZONE).valueOf();

/** When the clock next shows this time. */
export function next(time: string, now: number): number {
  const today = momentAt(dayOf(now), time);
  return today > now ? today : momentAt(addDays(dayOf(now), 1), time);
}
