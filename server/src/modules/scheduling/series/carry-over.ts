import { parseRule } from '@hearthline/shared-api/events';
import moment from 'moment-timezone';
import { datesBetween, occursOn, type Series } from './rule-dates';

/** An occurrence that no longer follows its series: it was edited, moved, deleted, cancelled or sent. */
export interface Exception {
  /** The date that names it. */
  date: string;
  /** The day on which it goes or went, unless it is off. */
  goesOn?: string;
  /** The other dates of the rule whose place it has taken. */
  replaces: string[];
}

type Period = { first: moment.Moment; length: number };

const UNITS = { DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month', YEARLY: 'year' } as const;

/** The stretch of days in which the more frequent of two rules repeats, such as a week from Sunday to Saturday. */
export function periodOf(day: string, rules: [Series, Series]): [first: string, last: string] {
  const [one, other] = rules.map(({ rrule, start_date }) => {
    const { FREQ, INTERVAL = 1 } = parseRule(rrule ?? '');
    const unit = UNITS[FREQ];
    const start = moment.utc(start_date).startOf(unit);
    const passed = moment.utc(day).startOf(unit).diff(start, unit);
    const first = start.add(Math.floor(passed / INTERVAL) * INTERVAL, unit);
    return { first, length: first.clone().add(INTERVAL, unit).diff(first, 'day') };
  }) as [Period, Period];
  const { first, length } = other.length < one.length ? other : one;
  return [first.format('YYYY-MM-DD'), first.add(length - 1, 'day').format('YYYY-MM-DD')];
}

/**
 * For a series whose rule changes: the dates of the new rule whose place each exception takes, so that no period gets
 * a send twice or a deleted one back. Within a period, the dates that the rule loses are paired in order with those that
 * it gains. One that was moved to a gained date takes that one's place.
 */
export function carryOver(before: Series, after: Series, exceptions: Exception[]): Map<string, string[]> {
  // One whose own date returns to the rule gives up the dates that it stood for.
  const returned = exceptions.filter(({ date }) => occursOn(after, date) && !occursOn(before, date));
  const changesAround = (day: string) => {
    const period = periodOf(day, [before, after]);
    const was = datesBetween(before, ...period).filter(
      (one) => !returned.some(({ replaces }) => replaces.includes(one)),
    );
    const is = datesBetween(after, ...period).filter((one) => !returned.some(({ date }) => date === one));
    return {
      lost: was.filter((one) => !is.includes(one)),
      gained: is.filter((one) => !was.includes(one)),
      kept: was.filter((one) => is.includes(one)),
    };
  };

  const replaced = new Map(exceptions.map(({ date }) => [date, new Set<string>()]));
  const claims = exceptions.flatMap((exception) =>
    (returned.includes(exception) ? [] : [exception.date, ...exception.replaces]).map((day) => {
      const around = changesAround(day);
      return { ...exception, ...around, day, isOnGained: around.gained.includes(exception.goesOn ?? '') };
    }),
  );
  const paired = new Set<string | undefined>();
  // Those that were moved to a gained date choose first.
  for (const claim of claims.sort((one, other) => Number(other.isOnGained) - Number(one.isOnGained))) {
    const { date, goesOn, day, lost, gained, kept } = claim;
    const wanted = lost.includes(day) ? [goesOn, gained[lost.indexOf(day)], ...gained] : [];
    const place = kept.includes(day)
      ? day
      : wanted.find((one) => one && gained.includes(one) && !paired.has(one));
    paired.add(place);
    if (place && place !== date) replaced.get(date)?.add(place);
  }
  for (const { date, goesOn } of exceptions)
    if (goesOn && changesAround(goesOn).gained.includes(goesOn)) replaced.get(date)?.add(goesOn);
  return new Map([...replaced].map(([date, days]) => [date, [...days].sort()]));
}
