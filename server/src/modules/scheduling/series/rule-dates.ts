import { dayOfUntil, formatRule, parseRule, type Rule } from '@hearthline/shared-api/events';
import { RRuleTemporal } from 'rrule-temporal';
import { addDays, momentAt, wallClock } from '../../../core/wall-clock';
import type { StoredEvent } from '../tables';

export const LAST_DAY = '2100-12-31';

export type Series = Pick<StoredEvent, 'start_date' | 'last_date' | 'stop_date'> & { rrule: string | null };

const noon = (day: string) => new Date(`${day}T12:00:00Z`);
const compact = (day: string) => `${day.replaceAll('-', '')}T120000Z`;
const dayIn = (date: { toString(): string }) => date.toString().slice(0, 10);

/** A rule gives only days, which are the same in every zone. The time of day is attached afterwards. */
function expansionOf(rule: Rule, start: string, last: string, COUNT?: number) {
  const clock = { BYHOUR: undefined, BYMINUTE: undefined, BYSECOND: undefined };
  const text = formatRule({ ...rule, ...clock, COUNT, UNTIL: compact(last) });
  return new RRuleTemporal({
    rruleString: `DTSTART:${compact(start)}\nRRULE:${text}`,
    maxIterations: 1_000_000,
  });
}

/** The day on which a rule ends by its COUNT or UNTIL. */
export function lastDateOf(rule: Rule, start: string, time: string, zone: string): string | null {
  const { COUNT, UNTIL } = rule;
  if (COUNT) {
    const last = expansionOf(rule, start, LAST_DAY, COUNT).all().at(-1);
    return last ? dayIn(last) : null;
  }
  if (!UNTIL) return null;
  const day = dayOfUntil(UNTIL);
  if (day > LAST_DAY) return null;
  if (UNTIL.length === 8) return day;
  const written = `${day}T${UNTIL.slice(9, 15).replace(/(..)(..)(..)/, '$1:$2:$3')}`;
  const end = UNTIL.endsWith('Z') ? new Date(`${written}Z`) : momentAt(day, written.slice(11), zone);
  const endDay = wallClock(end, zone).slice(0, 10);
  return momentAt(endDay, time, zone) <= end ? endDay : addDays(endDay, -1);
}

function lastDayOf({ last_date, stop_date }: Series, limit: string): string {
  return [limit, LAST_DAY, last_date, stop_date && addDays(stop_date, -1)].filter(Boolean).sort()[0] ?? limit;
}

/** The days of a series from `first` to `last` inclusive. */
export function datesBetween(series: Series, first: string, last: string): string[] {
  const end = lastDayOf(series, last);
  if (!series.rrule || end < first || end < series.start_date) return [];
  return expansionOf(parseRule(series.rrule), series.start_date, end)
    .between(noon(first), noon(end), true)
    .map(dayIn);
}

export const occursOn = (series: Series, day: string) => datesBetween(series, day, day).length > 0;

/** The days of a series from `first` on. */
export function* datesFrom(series: Series, first: string): Generator<string> {
  const end = lastDayOf(series, LAST_DAY);
  if (!series.rrule || end < first || end < series.start_date) return;
  const expansion = expansionOf(parseRule(series.rrule), series.start_date, end);
  for (let date = expansion.next(noon(first), true); date; date = expansion.next(date)) yield dayIn(date);
}
