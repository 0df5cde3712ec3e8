import { parseCalendarDate } from '@hearthline/shared-api';
import { useUrlState } from '@hearthline/shared-ui';
import { timeIn, useAccountTime } from '@hearthline/shared-ui/time';

export const VIEWS = ['day', 'week', 'month'] as const;
export type View = (typeof VIEWS)[number];

const ISO = 'YYYY-MM-DD';
// Days are counted in UTC, where each has 24 hours.
const day = timeIn('UTC').at;

function titleOf(view: View, date: string): string {
  if (view === 'day') return day(date).format('dddd, MMM D, YYYY');
  if (view === 'month') return day(date).format('MMMM YYYY');
  const [first, last] = [day(date).startOf('week'), day(date).endOf('week')];
  const start = first.format(first.isSame(last, 'year') ? 'MMM D' : 'MMM D, YYYY');
  return `${start} – ${last.format(first.isSame(last, 'month') ? 'D, YYYY' : 'MMM D, YYYY')}`;
}

/** The day, week or month on show, kept in the address. */
export function useCalendarPeriod() {
  const [params, change] = useUrlState();
  const today = useAccountTime().today();
  const view = VIEWS.find((name) => name === params.get('view')) ?? 'week';
  const asked = parseCalendarDate(params.get('date') ?? '');
  const date = asked && asked >= '1970' && asked < '2101' ? asked : today;

  return {
    view,
    date,
    isList: params.get('layout') === 'list',
    title: titleOf(view, date),
    range: { startDate: day(date).startOf(view).format(ISO), endDate: day(date).endOf(view).format(ISO) },
    move: (steps: number) => change({ date: day(date).add(steps, view).format(ISO) }),
    goToToday: () => change({ date: null }),
    setView: (next: View) => change({ view: next === 'week' ? null : next }),
    setIsList: (isList: boolean) => change({ layout: isList ? 'list' : null }),
  };
}

export type CalendarPeriod = ReturnType<typeof useCalendarPeriod>;
