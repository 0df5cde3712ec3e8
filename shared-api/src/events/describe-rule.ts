import { dayOfUntil, type Rule, type Weekday, WEEKDAYS } from './recurrence-rule';

const DAY_NAMES = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
const UNITS = { DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month', YEARLY: 'year' };
const SUFFIXES: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

const list = (items: string[]) => new Intl.ListFormat('en-US').format(items);
const inFigures = (n: number) =>
  `${n}${SUFFIXES[new Intl.PluralRules('en-US', { type: 'ordinal' }).select(n)] ?? 'th'}`;

export const weekdayName = (day: Weekday) => DAY_NAMES[WEEKDAYS.indexOf(day)] ?? day;
export const monthName = (month: number) =>
  new Date(Date.UTC(2000, month - 1)).toLocaleString('en-US', { month: 'long', timeZone: 'UTC' });

/** "second", "last", "third-to-last". */
export function placeName(n: number): string {
  if (n < 0) return n === -1 ? 'last' : `${placeName(-n)}-to-last`;
  return ['first', 'second', 'third', 'fourth', 'fifth'][n - 1] ?? inFigures(n);
}

/** A rule that names no day takes it from its start. */
function withDays(rule: Rule, startDate: string): Rule {
  if (rule.FREQ === 'DAILY' || (rule.BYDAY ?? rule.BYMONTHDAY ?? rule.BYYEARDAY ?? rule.BYWEEKNO))
    return rule;
  const start = new Date(`${startDate}T00:00:00Z`);
  if (rule.FREQ === 'WEEKLY') return { ...rule, BYDAY: [WEEKDAYS[start.getUTCDay()] ?? 'SU'] };
  const BYMONTH = rule.BYMONTH ?? (rule.FREQ === 'YEARLY' ? [start.getUTCMonth() + 1] : undefined);
  return { ...rule, BYMONTHDAY: [start.getUTCDate()], BYMONTH };
}

function nameWeekdays(days: string[]): string {
  if (days.length === 5 && WEEKDAYS.slice(1, 6).every((day) => days.includes(day))) return 'weekday';
  const name = (day: string) => weekdayName(day.slice(-2) as Weekday);
  return list(
    days.map((day) => (day.length > 2 ? `the ${placeName(parseInt(day))} ${name(day)}` : name(day))),
  );
}

function nameDays({ BYDAY, BYMONTHDAY, BYYEARDAY, BYSETPOS }: Rule): string {
  const numbered = (BYMONTHDAY ?? BYYEARDAY)?.map((n) =>
    n < 0 ? `the ${placeName(n)} day` : `the ${inFigures(n)}${BYMONTHDAY ? '' : ' day'}`,
  );
  const weekdays = BYDAY && nameWeekdays(BYDAY);
  const days = numbered ? `${weekdays ? `a ${weekdays} that is ` : ''}${list(numbered)}` : (weekdays ?? '');
  if (!BYSETPOS) return days === 'weekday' ? 'weekdays' : days;
  const places = `the ${list(BYSETPOS.map(placeName))}`;
  return /^\w*$/.test(days) ? `${places} ${days || 'day'}` : `${places} of ${days}`;
}

function describePattern(rule: Rule): string {
  const { FREQ, INTERVAL = 1, BYMONTH, BYWEEKNO } = rule;
  const days = nameDays(rule);
  const months = BYMONTH && list(BYMONTH.map(monthName));
  const every = INTERVAL === 1 ? `every ${UNITS[FREQ]}` : `every ${INTERVAL} ${UNITS[FREQ]}s`;
  const inMonths = months ? ` in ${months}` : '';
  if (BYWEEKNO) return `${every} in week ${list(BYWEEKNO.map(String))}${days && ` on ${days}`}${inMonths}`;
  if (INTERVAL === 1 && FREQ === 'MONTHLY' && days.startsWith('the'))
    return `on ${days} of ${months ?? 'each month'}`;
  if (FREQ === 'YEARLY' && months && days.startsWith('the')) return `${every} on ${days} of ${months}`;
  if (FREQ === 'YEARLY' && rule.BYMONTHDAY && !months && !rule.BYSETPOS)
    return `${every} on ${days} of each month`;
  if (INTERVAL === 1 && days === 'weekdays') return `every weekday${inMonths}`;
  if (INTERVAL === 1 && FREQ === 'WEEKLY' && !rule.BYSETPOS) return `every ${days}${inMonths}`;
  return `${every}${days && ` on ${days}`}${inMonths}`;
}

/** Words that follow "repeats", such as "on the second Tuesday of each month, 6 times". */
export function describeRule(rule: Rule, startDate: string): string {
  const pattern = describePattern(withDays(rule, startDate));
  if (rule.COUNT) return `${pattern}, ${rule.COUNT === 1 ? 'once' : `${rule.COUNT} times`}`;
  if (!rule.UNTIL) return pattern;
  const last = new Date(`${dayOfUntil(rule.UNTIL)}T00:00:00Z`);
  return `${pattern}, until ${last.toLocaleDateString('en-US', { timeZone: 'UTC' })}`;
}
