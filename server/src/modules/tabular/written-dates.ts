import { parseCalendarDate } from '@hearthline/shared-api';
import moment from 'moment-timezone';
import { eachPaced } from '../../core/paced';
import { addDays } from '../../core/wall-clock';
import type { Table } from './open-table';
import { quoted, type Reading } from './read-cell';
import type { TableRow } from './read-table';

/** `undecided` is a file that proves both orders or neither, where 3/4/1941 cannot be decided. */
export type DateOrder = 'month-first' | 'day-first' | 'undecided';

const MONTHS = moment.months().map((month) => month.toLowerCase());
const TIME = /(?:T| |, )\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m)? ?(?:z|utc|[+-]\d\d:?\d\d)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const YEAR_LAST = /^(\d\d?)[/.\- ] ?(\d\d?)[/.\- ] ?(\d{4}|\d\d)\.?$/;
const EXCEL_DAY_ZERO = '1899-12-30';

const dateOnly = (text: string) =>
  text
    .slice(0, 60)
    .normalize('NFKC')
    .replace(/\p{Pd}/gu, '-')
    .replace(TIME, '')
    .replace(WEEKDAY, '');

/** A column's first dates that prove each order, and the first that could be either. */
async function weighColumn(rows: TableRow[], at: number) {
  const found: { monthFirst?: string; dayFirst?: string; doubtful?: string } = {};
  await eachPaced(rows, ({ cells: { [at]: cell = '' } }) => {
    const [, first, second] = (YEAR_LAST.exec(cell && dateOnly(cell)) ?? []).map(Number);
    if (!first || !second) return;
    if (first > 12 && first <= 31 && second <= 12) found.dayFirst ??= cell;
    else if (second > 12 && second <= 31 && first <= 12) found.monthFirst ??= cell;
    else if (first <= 12 && second <= 12 && first !== second) found.doubtful ??= cell;
  });
  return found;
}

/**
 * The order of day and month in each of these columns. A column's own dates decide; where they prove nothing,
 * those of the others do, and of the columns at the positions `witnesses`.
 */
export async function settleDates<Kind extends string>(
  { rows, columnOf }: Table<Kind>,
  kinds: Kind[],
  witnesses: number[] = [],
) {
  const columns = new Map<number | undefined, Awaited<ReturnType<typeof weighColumn>>>();
  for (const at of new Set([...kinds.flatMap((kind) => columnOf.get(kind) ?? []), ...witnesses]))
    columns.set(at, await weighColumn(rows, at));

  const orders = new Map<Kind, DateOrder>();
  const notes = new Map<DateOrder, string>();
  let ambiguousDate: string | null = null;
  for (const kind of kinds) {
    const own = columns.get(columnOf.get(kind)) ?? {};
    const sources = own.monthFirst || own.dayFirst ? [own] : [...columns.values()];
    const monthFirst = sources.find((source) => source.monthFirst)?.monthFirst;
    const dayFirst = sources.find((source) => source.dayFirst)?.dayFirst;
    const order = !monthFirst === !dayFirst ? 'undecided' : monthFirst ? 'month-first' : 'day-first';
    orders.set(kind, order);
    if (!own.doubtful || notes.has(order)) continue;
    if (order === 'undecided') ambiguousDate ??= own.doubtful;
    else
      notes.set(
        order,
        `Dates such as ${own.doubtful} were read with the ${monthFirst ? 'month' : 'day'} first, because the file also has ${monthFirst ?? dayFirst}.`,
      );
  }
  return { orders, notes: [...notes.values()], ambiguousDate };
}

export interface DateRules {
  order?: DateOrder;
  /** The order that the user picked for the dates that the file leaves open. */
  answer?: DateOrder;
  /** Past this day, a two-digit year is a century earlier. */
  latest: string;
  /** Shown to somebody whose date cannot be read. */
  example: string;
}

export function readDate(cell: string, rules: DateRules): Reading<string> {
  const { order = 'undecided', answer, latest, example } = rules;
  let value = parseWrittenDate(cell, order, latest);
  if (value === 'ambiguous' && answer) value = parseWrittenDate(cell, answer, latest);
  if (value === 'ambiguous')
    return {
      problem: `${quoted(cell)} could have the day or the month first. Say which, or write it like ${example}.`,
    };
  return value ? { value } : { problem: `${quoted(cell)} is not a real date. Write it like ${example}.` };
}

/**
 * A date in any usual spelling as yyyy-MM-dd; 'ambiguous' when day or month could come first; null when it is none.
 * A two-digit year takes the latest century that does not put the date after `latest`.
 */
export function parseWrittenDate(text: string, order: DateOrder, latest: string): string | null {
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
  if (/^\d{5}(\.\d+)?$/.test(written)) return addDays(EXCEL_DAY_ZERO, parseInt(written));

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
