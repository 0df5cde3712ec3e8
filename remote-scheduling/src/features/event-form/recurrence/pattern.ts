import { parseCalendarDate } from '@hearthline/shared-api';
import {
  dayOfUntil,
  formatRule,
  parseRule,
  problemOfRule,
  type Rule,
  type Weekday,
  WEEKDAYS,
} from '@hearthline/shared-api/events';

const WORKDAYS: Weekday[] = WEEKDAYS.slice(1, 6);
export const PLACES = [1, 2, 3, 4, -1];
const MAX_INTERVAL = 1000;
const MAX_COUNT = 10_000;

/** What the editor's fields hold. Each keeps its value while another choice hides it. */
export interface Pattern {
  repeats: Rule['FREQ'] | 'WORKDAYS';
  interval: string;
  days: Weekday[];
  monthlyOn: 'date' | 'weekday' | 'last';
  dayOfMonth: number;
  place: number;
  weekday: Weekday;
  ends: 'never' | 'date' | 'count';
  until: string;
  count: string;
}

/** The start date, as a day of the month and as "second Tuesday". */
export function monthlyDayOf(startDate: string): Pick<Pattern, 'dayOfMonth' | 'place' | 'weekday'> {
  const start = new Date(`${startDate}T00:00:00Z`);
  const dayOfMonth = start.getUTCDate() || 1;
  return {
    dayOfMonth,
    place: dayOfMonth > 28 ? -1 : Math.ceil(dayOfMonth / 7),
    weekday: WEEKDAYS[start.getUTCDay()] ?? 'MO',
  };
}

export const blankPattern = (startDate: string): Pattern => ({
  repeats: 'WEEKLY',
  interval: '1',
  days: [],
  monthlyOn: 'date',
  ...monthlyDayOf(startDate),
  ends: 'never',
  until: '',
  count: '10',
});

const problemOfNumber = (text: string, max: number) =>
  /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max
    ? undefined
    : `Enter a whole number from 1 to ${max.toLocaleString('en-US')}.`;

/** A date field hands on half-typed text as it stands. */
const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && parseCalendarDate(text) !== null;

export function problemsOf({ repeats, interval, days, ends, until, count }: Pattern) {
  return {
    interval: repeats === 'WORKDAYS' ? undefined : problemOfNumber(interval, MAX_INTERVAL),
    days: repeats === 'WEEKLY' && days.length === 0 ? 'Choose at least one day of the week.' : undefined,
    until: ends === 'date' && !isDate(until) ? 'Enter the last date.' : undefined,
    count: ends === 'count' ? problemOfNumber(count, MAX_COUNT) : undefined,
  };
}

function daysOf({ repeats, days, monthlyOn, dayOfMonth, place, weekday }: Pattern): Partial<Rule> {
  if (repeats === 'WORKDAYS') return { BYDAY: WORKDAYS };
  if (repeats === 'WEEKLY') return { BYDAY: WEEKDAYS.filter((day) => days.includes(day)) };
  if (repeats !== 'MONTHLY') return {};
  if (monthlyOn === 'weekday') return { BYDAY: [`${place}${weekday}`] };
  return { BYMONTHDAY: [monthlyOn === 'last' ? -1 : dayOfMonth] };
}

/** Empty while a field is unfinished, so that an earlier rule is never saved in its place. */
export function ruleOf(pattern: Pattern): string {
  if (Object.values(problemsOf(pattern)).some(Boolean)) return '';
  const { repeats, interval, ends, until, count } = pattern;
  return formatRule({
    FREQ: repeats === 'WORKDAYS' ? 'WEEKLY' : repeats,
    INTERVAL: repeats !== 'WORKDAYS' && Number(interval) > 1 ? Number(interval) : undefined,
    ...daysOf(pattern),
    COUNT: ends === 'count' ? Number(count) : undefined,
    UNTIL: ends === 'date' ? until.replaceAll('-', '') : undefined,
  });
}

function closestPattern(rule: Rule, startDate: string): Pattern {
  const { FREQ, INTERVAL = 1, BYDAY = [], BYMONTHDAY = [], COUNT, UNTIL } = rule;
  const pattern = { ...blankPattern(startDate), repeats: FREQ, interval: String(INTERVAL) } as Pattern;
  pattern.days = WEEKDAYS.filter((day) => BYDAY.includes(day));
  if (FREQ === 'WEEKLY' && INTERVAL === 1 && pattern.days.join() === WORKDAYS.join())
    pattern.repeats = 'WORKDAYS';
  const [dayOfMonth = 0] = BYMONTHDAY;
  if (dayOfMonth === -1) pattern.monthlyOn = 'last';
  if (dayOfMonth > 0) pattern.dayOfMonth = dayOfMonth;
  const [numbered = ''] = BYDAY;
  if (PLACES.includes(parseInt(numbered)))
    Object.assign(pattern, { monthlyOn: 'weekday', place: parseInt(numbered), weekday: numbered.slice(-2) });
  if (COUNT) Object.assign(pattern, { ends: 'count', count: String(COUNT) });
  if (UNTIL) Object.assign(pattern, { ends: 'date', until: dayOfUntil(UNTIL) });
  return pattern;
}

const meaningOf = (rule: Rule) =>
  formatRule({ INTERVAL: 1, WKST: 'MO', ...rule, BYDAY: rule.BYDAY?.toSorted() })
    .split(';')
    .sort()
    .join();

/** Undefined where the fields cannot say all that the rule does. */
export function patternOf(text: string, startDate: string): Pattern | undefined {
  if (!text) return blankPattern(startDate);
  if (problemOfRule(text)) return undefined;
  const rule = parseRule(text);
  const pattern = closestPattern(rule, startDate);
  const written = ruleOf(pattern);
  return written && meaningOf(parseRule(written)) === meaningOf(rule) ? pattern : undefined;
}
