import { parseCalendarDate } from '@hearthline/shared-api';
import { MAX_CALENDAR_DAYS } from '@hearthline/shared-api/events';
import { type DateRange, useUrlState } from '@hearthline/shared-ui';
import { useAccountClock } from '@hearthline/shared-ui/clock';
import { useEffect } from 'react';
import { rememberLook } from '../../events/calendar-path';
import { addDays, addMonths, daysIn, periodAround, wordsOf } from './days';

export const VIEWS = ['day', 'week', 'month'] as const;
type View = (typeof VIEWS)[number] | 'range';

export const FIRST_DAY = '1970-01-01';
export const LAST_DAY = '2100-12-31';

function dateIn(text: string | null): string | null {
  const date = parseCalendarDate(text ?? '');
  return date && date >= FIRST_DAY && date <= LAST_DAY ? date : null;
}

function titleOf(view: View, { start, end }: DateRange): string {
  const [first, last] = [wordsOf(start), wordsOf(end)];
  if (start === end) return `${first.weekday}, ${first.short}, ${first.year}`;
  if (view === 'month') return `${first.month} ${first.year}`;
  if (first.year !== last.year) return `${first.short}, ${first.year} – ${last.short}, ${last.year}`;
  return `${first.short} – ${first.month === last.month ? last.number : last.short}, ${last.year}`;
}

/** The day, week, month or range of days on show, kept in the address. A phone opens on the day, with no past days above it. */
export function useCalendarPeriod(isPhone: boolean) {
  const [params, change] = useUrlState();
  useEffect(() => rememberLook(params), [params]);
  const today = useAccountClock().today();
  const date = dateIn(params.get('date')) ?? today;
  const usual = isPhone ? 'day' : 'week';
  const unit = VIEWS.find((name) => name === params.get('view')) ?? usual;
  const end = dateIn(params.get('end'));
  const isRange = end !== null && end >= date && daysIn({ start: date, end }) <= MAX_CALENDAR_DAYS;
  const view: View = isRange ? 'range' : unit;
  const range = isRange ? { start: date, end } : periodAround(date, unit);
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
    /** A day is read with its week, which is the read that starts with the page, and makes the next day instant. */
    rangeToRead: view === 'day' ? periodAround(date, 'week') : range,
    fitsGrid,
    isList: params.get('layout') === 'list' || !fitsGrid,
    title: titleOf(view, range),
    move: (steps: number) => goTo(view === 'month' ? addMonths(date, steps) : addDays(date, steps * length)),
    goToToday: () => change({ date: null, end: null }),
    goToYear: (year: number) => goTo(addMonths(date, 12 * (year - wordsOf(date).year))),
    setRange: (next: DateRange) => change({ date: next.start, end: next.end }),
    setView: (next: (typeof VIEWS)[number]) => change({ view: next === usual ? null : next, end: null }),
    setIsList: (isList: boolean) => change({ layout: isList ? 'list' : null }),
  };
}

export type CalendarPeriod = ReturnType<typeof useCalendarPeriod>;
