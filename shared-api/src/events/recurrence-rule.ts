import { parseCalendarDate } from '../rules/calendar-date';

export const FREQUENCIES = ['DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'] as const;
export const WEEKDAYS = ['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'] as const;
export type Weekday = (typeof WEEKDAYS)[number];
export const MAX_RULE_LENGTH = 500;

const LISTS = { BYMONTH: 12, BYMONTHDAY: 31, BYYEARDAY: 366, BYWEEKNO: 53, BYSETPOS: 366 };
type List = keyof typeof LISTS;
const CLOCK_PARTS = ['BYHOUR', 'BYMINUTE', 'BYSECOND'] as const;

/** An RFC 5545 rule, daily or slower, by the names of its parts. */
export interface Rule extends Partial<Record<List, number[]> & Record<(typeof CLOCK_PARTS)[number], number>> {
  FREQ: (typeof FREQUENCIES)[number];
  INTERVAL?: number;
  COUNT?: number;
  /** yyyyMMdd, which may go on with THHmmss and Z. */
  UNTIL?: string;
  /** Such as TU, 2TU or -1FR. */
  BYDAY?: string[];
  WKST?: Weekday;
}

const TOO_FAST = 'An event can repeat once a day at most.';

function refuse(problem: string): never {
  throw new RangeError(problem);
}

function numberIn(part: string, text: string, min: number, max: number): number {
  const number = /^[+-]?\d{1,6}$/.test(text) ? Number(text) : NaN;
  if (number >= min && number <= max && (number !== 0 || min === 0)) return number;
  return refuse(
    `${part} takes whole numbers from ${min} to ${max}${min < 0 ? ' but 0' : ''}, not "${text}".`,
  );
}

const weekday = (part: string, text: string) =>
  WEEKDAYS.find((day) => day === text) ?? refuse(`${part} takes ${WEEKDAYS.join(', ')}, not "${text}".`);

function readPart(part: string, text: string): unknown {
  const list = [...new Set(text.split(','))];
  if (part === 'FREQ') {
    if (['HOURLY', 'MINUTELY', 'SECONDLY'].includes(text)) refuse(TOO_FAST);
    return FREQUENCIES.find((one) => one === text) ?? refuse(`FREQ takes ${FREQUENCIES.join(', ')}.`);
  }
  if (part === 'INTERVAL') return numberIn(part, text, 1, 1000);
  if (part === 'COUNT') return numberIn(part, text, 1, 10_000);
  if (part === 'WKST') return weekday(part, text);
  if (part === 'UNTIL') {
    const isReal =
      /^\d{8}(T([01]\d|2[0-3])[0-5]\d[0-5]\dZ?)?$/.test(text) && parseCalendarDate(dayOfUntil(text));
    return isReal ? text : refuse('UNTIL must be a real date, written like 20270630 or 20270630T235959Z.');
  }
  if (part === 'BYDAY') {
    const days = list.map((one) => {
      const day = weekday(part, one.slice(-2));
      return one.length > 2 ? `${numberIn(part, one.slice(0, -2), -53, 53)}${day}` : day;
    });
    return [...new Set(days)];
  }
  if (CLOCK_PARTS.some((one) => one === part))
    return list.length > 1 ? refuse(TOO_FAST) : numberIn(part, text, 0, part === 'BYHOUR' ? 23 : 59);
  if (!Object.hasOwn(LISTS, part)) refuse(`"${part}" is not a part of a repeat rule.`);
  const max = LISTS[part as List];
  return [...new Set(list.map((one) => numberIn(part, one, part === 'BYMONTH' ? 1 : -max, max)))];
}

function checkTogether(rule: Partial<Rule>): asserts rule is Rule {
  const { FREQ = refuse('The repeat rule needs FREQ, as in FREQ=WEEKLY;BYDAY=MO.') } = rule;
  if (rule.COUNT && rule.UNTIL) refuse('A repeat rule ends by COUNT or by UNTIL, not both.');
  if (rule.BYMONTHDAY && FREQ === 'WEEKLY') refuse('A weekly rule cannot have BYMONTHDAY.');
  if ((rule.BYYEARDAY ?? rule.BYWEEKNO) && FREQ !== 'YEARLY')
    refuse('Only a yearly rule can have BYYEARDAY or BYWEEKNO.');
  const mayNumberDays = FREQ === 'MONTHLY' || (FREQ === 'YEARLY' && !rule.BYWEEKNO);
  if (!mayNumberDays && rule.BYDAY?.some((day) => day.length > 2))
    refuse('A numbered weekday, such as 2TU, needs a monthly rule, or a yearly one without BYWEEKNO.');
  if (rule.BYSETPOS && !(rule.BYDAY ?? rule.BYMONTHDAY ?? rule.BYMONTH ?? rule.BYYEARDAY ?? rule.BYWEEKNO))
    refuse('BYSETPOS needs another BY part to choose from.');
}

export const dayOfUntil = (until: string) => `${until.slice(0, 4)}-${until.slice(4, 6)}-${until.slice(6, 8)}`;

/** Throws a RangeError that names the cause. A DTSTART is passed over, since the event has its own start. */
export function parseRule(text: string): Rule {
  if (text.length > MAX_RULE_LENGTH) refuse(`The repeat rule must not exceed ${MAX_RULE_LENGTH} characters.`);
  const lines = text
    .toUpperCase()
    .split(/[\r\n]+/)
    .map((line) => line.replace(/\s/g, ''));
  const [line = '', ...more] = lines.filter((one) => one && !/^DTSTART(:|;TZID=|;VALUE=)/.test(one));
  if (more.length > 0) refuse('The repeat rule must be one RRULE line.');
  const parts = new Map<string, unknown>();
  for (const pair of line
    .replace(/^RRULE:/, '')
    .split(';')
    .filter(Boolean)) {
    const [, part = pair, value = ''] = /^([^=]*)=(.*)$/.exec(pair) ?? [];
    if (parts.has(part)) refuse(`The repeat rule has ${part} twice.`);
    if (part !== 'DTSTART') parts.set(part, readPart(part, value));
  }
  const rule: Partial<Rule> = Object.fromEntries(parts);
  checkTogether(rule);
  return rule;
}

export function problemOfRule(text: string): string | undefined {
  try {
    return void parseRule(text);
  } catch (error) {
    return (error as RangeError).message;
  }
}

export function formatRule({ FREQ, ...parts }: Rule): string {
  const given = Object.entries(parts).filter(([, value]) => value !== undefined);
  return [['FREQ', FREQ], ...given].map(([part, value]) => `${part}=${value}`).join(';');
}
