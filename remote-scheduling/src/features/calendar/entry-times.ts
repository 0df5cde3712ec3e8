import type { CalendarEntry } from '@hearthline/shared-api/events';
import { type Clock, clockIn } from '@hearthline/shared-ui/clock';
import { dayInWords } from './days';

/** An entry's time is already the account's, so it is written as it stands. */
export const asWritten = clockIn('UTC');

export const IN_THE_PAST = 'Please schedule event for a time in the future';

/** All times here are the account's wall clock, as yyyy-MM-ddTHH:mm:ss. */
export const nowIn = (clock: Clock) => clock.wallTime(Date.now());
export const dayOf = (when: string) => when.slice(0, 10);
export const timeOf = (when: string) => when.slice(11, 16);
export const inWords = (when: string) => `${dayInWords(dayOf(when))} at ${asWritten.formatTime(when)}`;

export const keyOf = (entry: CalendarEntry) => `${entry.EventId}/${entry.OccurrenceDate}`;
export const paramsOf = (entry: CalendarEntry) => ({ id: entry.EventId, date: entry.OccurrenceDate });

/** Drawn any later than 23:45, a quarter of an hour would spill into the next day. */
export const drawnAt = (when: string) => (timeOf(when) >= '23:45' ? `${dayOf(when)}T23:45:00` : when);

/** One that is dragged only to another day keeps its real time, which may be later than it is drawn. */
export function droppedAt(from: string, drop: string): string {
  const time = timeOf(drop) === timeOf(drawnAt(from)) ? timeOf(from) : timeOf(drop);
  return `${dayOf(drop)}T${time}:00`;
}
