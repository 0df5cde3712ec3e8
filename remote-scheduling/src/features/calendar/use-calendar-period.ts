import { parseCalendarDate } from '@hearthline/shared-api';
import { MAX_CALENDAR_DAYS } from '@hearthline/shared-api/events';
import { type DateRange, useUrlState } from '@hearthline/shared-ui';
import { timeIn, useAccountTime } from '@hearthline/shared-ui/time';
import { useEffect } from 'react';
import { rememberLook } from '../../events/calendar-path';

export const VIEWS = ['day', 'week', 'month'] as const;
type View = (typeof VIEWS)[number] | 'range';

export const FIRST_DAY = '1970-01-01';
export const LAST_DAY = '2100-12-31';

const ISO = 'YYYY-MM-DD';
// Days are counted in UTC, where each has 24 hours.
const day = timeIn('UTC').at;

export const addDays = (date: string, days: number) => day(date).add(days, 'day').format(ISO);
export const daysIn = ({ start, end }: DateRange) => day(end).diff(day(start), 'day') + 1;

function dateIn(text: string | null): string | null {
  const date = parseCalendarDate(text ?? '');
  return date && date >= FIRST_DAY && date <= LAST_DAY ? date : null;
}

function titleOf(view: View, { start, end }: DateRange): string {
  const [first, last] = [day(start), day(end)];
  if (start === end) return first.format('dddd, MMM D, YYYY');
  if (view === 'month') return first.format('MMMM YYYY');
  const from = first.format(first.isSame(last, 'year') ? 'MMM D' : 'MMM D, YYYY');
  return `${from} – ${last.format(first.isSame(last, 'month') ? 'D, YYYY' : 'MMM D, YYYY')}`;
}

/** The day, week, month or range of days on show, kept in the address. */
export function useCalendarPeriod() {
  const [params, change] = useUrlState();
  useEffect(() => rememberLook(params), [params]);
  const today = useAccountTime().today();
  const date = dateIn(params.get('date')) ?? today;
  const unit = VIEWS.find((name) => name === params.get('view')) ?? 'week';
  const end = dateIn(params.get('end'));
  const isRange = end !== null && end >= date && daysIn({ start: date, end }) <= MAX_CALENDAR_DAYS;
  const view: View = isRange ? 'range' : unit;
  const range = isRange
    ? { start: date, end }
    : { start: day(date).startOf(unit).format(ISO), end: day(date).endOf(unit).format(ISO) };
  const length = daysIn(range);
  const fitsGrid = !isRange || length <= 7;

  function goTo(next: string) {
    const start = dateIn(next) ?? (next < FIRST_DAY ? FIRST_DAY : LAST_DAY);
    change({ date: start, end: isRange ? (dateIn(addDays(start, length - 1)) ?? LAST_DAY) : null });
  }

  return {
    view,
    date,
    range,
    fitsGrid,
    isList: params.get('layout') === 'list' || !fitsGrid,
    title: titleOf(view, range),
    move: (steps: number) =>
      goTo(isRange ? addDays(date, steps * length) : day(date).add(steps, unit).format(ISO)),
    goToToday: () => change({ date: null, end: null }),
    goToYear: (year: number) => goTo(day(date).year(year).format(ISO)),
    setRange: (next: DateRange) => change({ date: next.start, end: next.end }),
    setView: (next: (typeof VIEWS)[number]) => change({ view: next === 'week' ? null : next, end: null }),
    setIsList: (isList: boolean) => change({ layout: isList ? 'list' : null }),
  };
}

export type CalendarPeriod = ReturnType<typeof useCalendarPeriod>;
