import type { RedialStrategy } from '@hearthline/shared-api/followup';
import { after, HOUR, MINUTE } from '../../../core/clock';
import { addDays, dayOf, momentAt, timeOf } from '../../../core/wall-clock';

/** All in the facility's time. */
export const CALL_TIME = '10:00';
const [OPENS, CLOSES] = ['09:00', '19:00'];

type Wait = number | 'day' | 'weekday';
const REDIALS: Record<RedialStrategy, Wait[]> = {
  NoRedials: [],
  FiveMinutes: [5 * MINUTE],
  NextDay: ['day'],
  NextDayNoWeekends: ['weekday'],
  TwoHourAndNextDay: [2 * HOUR, 'day'],
  Nexion: [2 * HOUR, 'weekday', 'weekday'],
};

const isWeekend = (day: string) => [0, 6].includes(new Date(day).getUTCDay());

/** The moment itself, or the next opening. */
export function withinHours(at: Date, zone: string): Date {
  const [day, time] = [dayOf(at, zone), timeOf(at, zone)];
  if (time >= OPENS && time < CLOSES) return at;
  return momentAt(time < OPENS ? day : addDays(day, 1), OPENS, zone);
}

/** The next 10:00. */
export function nextSlot(now: Date, zone: string): Date {
  const today = momentAt(dayOf(now, zone), CALL_TIME, zone);
  return today >= now ? today : momentAt(addDays(dayOf(now, zone), 1), CALL_TIME, zone);
}

/** When to call again after `round` redials, if at all. On another day it is at the time of the first call. */
export function redialAt(
  strategy: RedialStrategy,
  round: number,
  first: Date,
  now: Date,
  zone: string,
): Date | undefined {
  const wait = REDIALS[strategy][round];
  if (wait === undefined) return undefined;
  if (typeof wait === 'number') return withinHours(after(now, wait), zone);
  let day = addDays(dayOf(now, zone), 1);
  while (wait === 'weekday' && isWeekend(day)) day = addDays(day, 1);
  const time = timeOf(first, zone);
  return momentAt(day, time >= OPENS && time < CLOSES ? time : CALL_TIME, zone);
}
