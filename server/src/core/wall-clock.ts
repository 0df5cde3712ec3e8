import moment from 'moment-timezone';
import { DAY } from './clock';

/** Days are yyyy-MM-dd and times HH:mm throughout. Nothing here depends on the process's own zone. */

export const daysBetween = (first: string, second: string) => (Date.parse(second) - Date.parse(first)) / DAY;

export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);

/** A time that spring skips comes an hour later, and one that autumn repeats is its first. */
export const momentAt = (day: string, time: string, zone: string): Date =>
  moment.tz(`${day}T${time}`, zone).toDate();

/** As yyyy-MM-ddTHH:mm:ss. */
export const wallClock = (at: Date, zone: string) => moment.tz(at, zone).format('YYYY-MM-DDTHH:mm:ss');

export const dayOf = (at: Date, zone: string) => wallClock(at, zone).slice(0, 10);
export const timeOf = (at: Date, zone: string) => wallClock(at, zone).slice(11, 16);
