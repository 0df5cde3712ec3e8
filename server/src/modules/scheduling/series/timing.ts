import { formatRule, isAutomatic, type NewEvent, parseRule, repeats } from '@hearthline/shared-api/events';
import { after, MINUTE } from '../../../core/clock';
import { badRequest } from '../../../core/http/refusal';
import { addDays, dayOf, momentAt, timeOf } from '../../../core/wall-clock';
import type { StoredEvent } from '../tables';
import { datesFrom, LAST_DAY, lastDateOf, occursOn, type Series } from './rule-dates';

const IN_THE_PAST = 'Please schedule event for a time in the future';

export interface Now {
  now: Date;
  zone: string;
}

export type Timing = Pick<StoredEvent, 'start_date' | 'send_time' | 'rrule' | 'last_date'>;

/** The minute that is running still counts as the future. */
const hasPassed = (day: string, time: string, { now, zone }: Now) =>
  momentAt(day, time, zone) <= after(now, -MINUTE);

/** The first day on which a time of day is still to come. */
export function firstOpenDay(time: string, at: Now): string {
  const today = dayOf(at.now, at.zone);
  return hasPassed(today, time, at) ? addDays(today, 1) : today;
}

/** A series whose new time has passed today would lose today's message, so that one keeps its old time. */
export const keepsItsTime = (series: Timing & Pick<StoredEvent, 'stop_date'>, day: string, at: Now) =>
  hasPassed(day, series.send_time, at) && occursOn(series, day);

export function assertFuture(day: string, time: string, at: Now): void {
  if (day > LAST_DAY) throw badRequest('The start date must not be after the year 2100.', 'StartDate');
  if (hasPassed(day, time, at)) throw badRequest(IN_THE_PAST, 'SendTime');
}

/** Checks a rule against its start, and works out where it ends. */
export function seriesOf(text: string, start_date: string, send_time: string, zone: string): Timing & Series {
  const rule = parseRule(text);
  const [hour, minute] = send_time.split(':').map(Number);
  if ((rule.BYHOUR ?? hour) !== hour || (rule.BYMINUTE ?? minute) !== minute)
    throw badRequest("The repeat rule's BYHOUR and BYMINUTE must agree with the send time.", 'RRule');
  const last_date = lastDateOf(rule, start_date, send_time, zone);
  return { rrule: formatRule(rule), start_date, send_time, last_date, stop_date: null };
}

export function neverOccurs(series: Series) {
  const [any] = datesFrom({ ...series, last_date: null }, series.start_date);
  const cause = any ? 'it ends before its next date' : 'no day from its start to the year 2100 fits it';
  return badRequest(`This repeat rule never occurs: ${cause}.`, 'RRule');
}

export interface TimingOptions {
  sendNowDelayMs: number;
  earlier?: StoredEvent;
  /** The date of its first occurrence that has yet to go, which may have been moved. */
  firstWaiting?: string | null;
}

/** When an event goes. A series that is being edited may keep a start that has passed. */
export function timingOf(
  event: NewEvent,
  at: Now,
  { sendNowDelayMs, earlier, firstWaiting = earlier?.next_date }: TimingOptions,
): { timing: Timing; dueAt: Date } {
  const { now, zone } = at;
  const once = (dueAt: Date, start_date = dayOf(dueAt, zone), send_time = timeOf(dueAt, zone)) => ({
    dueAt,
    timing: { start_date, send_time, rrule: null, last_date: null },
  });
  if (event.IsEmergency) return once(now);
  if (event.SendNow) return once(after(now, sendNowDelayMs));

  const today = dayOf(now, zone);
  const [start, time] = [event.StartDate ?? earlier?.start_date ?? today, event.SendTime ?? ''];
  const keepsStart = Boolean(earlier?.rrule) && start === earlier?.start_date;
  if (isAutomatic(event.EventType)) {
    if (!keepsStart && start !== today) assertFuture(start, time, at);
  } else if (!keepsStart || !repeats(event)) assertFuture(start, time, at);
  if (!isAutomatic(event.EventType) && !repeats(event)) return once(momentAt(start, time, zone), start, time);

  const series = seriesOf(isAutomatic(event.EventType) ? 'FREQ=DAILY' : event.RRule, start, time, zone);
  // The occurrence that waits may be the last, and its new time may have passed. It is still sent.
  const open = firstOpenDay(time, at);
  const [first] = datesFrom(series, firstWaiting && firstWaiting < open ? firstWaiting : open);
  if (!first) throw neverOccurs(series);
  const { stop_date: _none, ...timing } = series;
  return { timing, dueAt: momentAt(first, time, zone) };
}
