import { parseCalendarDate } from '@hearthline/shared-api';

/** `undecided` is a file that proves both orders or neither, where 3/4/1941 cannot be decided. */
export type DateOrder = 'month-first' | 'day-first' | 'undecided';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME = /(?:T| |, )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d\d:?\d\d)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_LAST = /^(\d\d?)[/.\- ] ?(\d\d?)[/.\- ] ?(\d{4}|\d\d)\.?$/;
const EXCEL_DAY_ZERO = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

const dateOnly = (text: string) =>
  text
    .slice(0, 60)
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(TIME, '')
    .replace(WEEKDAY, '');

/** The first dates that prove each order, and the first that could be either. */
export interface DateEvidence {
  monthFirst?: string;
  dayFirst?: string;
  doubtful?: string;
}

export function weighDate(cell: string, evidence: DateEvidence): void {
  const [, first, second] = (YEAR_LAST.exec(dateOnly(cell)) ?? []).map(Number);
  if (!first || !second) return;
  if (first > 12 && first <= 31 && second <= 12) evidence.dayFirst ??= cell;
  else if (second > 12 && second <= 31 && first <= 12) evidence.monthFirst ??= cell;
  else if (first <= 12 && second <= 12 && first !== second) evidence.doubtful ??= cell;
}

/** A column's own dates decide; where they prove nothing, those of the other columns. */
export function decideDateOrder(
  own: DateEvidence,
  all: DateEvidence[],
): { order: DateOrder; proof?: string } {
  const sources = own.monthFirst || own.dayFirst ? [own] : all;
  const monthFirst = sources.find((source) => source.monthFirst)?.monthFirst;
  const dayFirst = sources.find((source) => source.dayFirst)?.dayFirst;
  if (!monthFirst === !dayFirst) return { order: 'undecided' };
  return { order: monthFirst ? 'month-first' : 'day-first', proof: monthFirst ?? dayFirst };
}

/**
 * A date in any usual spelling as yyyy-MM-dd; null when it is none.
 * A two-digit year takes the latest century that does not put the date after `latest`.
 */
export function parseWrittenDate(
  text: string,
  order: DateOrder,
  latest: string,
): string | 'ambiguous' | null {
  const written = dateOnly(text);
  const build = (year = '', month: string | number = '', day = '') => {
    const rest = `-${String(month).padStart(2, '0')}-${day.padStart(2, '0')}`;
    if (year.length === 4) return parseCalendarDate(year + rest);
    const century = Number(latest.slice(0, 2));
    return parseCalendarDate(`${`${century}${year}${rest}` > latest ? century - 1 : century}${year}${rest}`);
  };

  const yearFirst =
    /^(\d{4})[/.\- ](\d\d?)[/.\- ](\d\d?)$/.exec(written) ?? /^((?:19|20)\d\d)([01]\d)(\d\d)$/.exec(written);
  if (yearFirst) return build(yearFirst[1], yearFirst[2], yearFirst[3]);

  const yearLast = YEAR_LAST.exec(written);
  if (yearLast) {
    const [, first, second, year] = yearLast;
    const monthFirst = build(year, first, second);
    const dayFirst = build(year, second, first);
    if (order !== 'undecided') return order === 'month-first' ? monthFirst : dayFirst;
    return monthFirst && dayFirst && monthFirst !== dayFirst ? 'ambiguous' : (monthFirst ?? dayFirst);
  }

  // Excel's count of days. Four digits are more likely a year alone.
  if (/^\d{5}(\.\d+)?$/.test(written))
    return new Date(EXCEL_DAY_ZERO + parseInt(written) * DAY_MS).toISOString().slice(0, 10);

  const words =
    written
      .toLowerCase()
      .replace(/(\d)(st|nd|rd|th)\b( of)?/, '$1')
      .match(/[a-z]+|\d+/g) ?? [];
  const name = words.find((word) => /^[a-z]{3,}$/.test(word));
  const month = MONTHS.findIndex((full) => name && full.startsWith(name)) + 1;
  const [one = '', other = ''] = words.filter((word) => word !== name);
  if (words.length !== 3 || month === 0) return null;
  const [day, year] = one.length === 4 ? [other, one] : [one, other];
  return /^\d\d(\d\d)?$/.test(year) ? build(year, month, day) : null;
}
