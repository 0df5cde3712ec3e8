import { formatRule, parseRule, problemOfRule, type Rule, WEEKDAYS } from '@hearthline/shared-api/events';
import fc from 'fast-check';
import { addDays, daysBetween } from '../../../core/wall-clock';
import { datesBetween, datesFrom, lastDateOf } from './rule-dates';

function seriesOf(rrule: string, start_date: string) {
  const last_date = lastDateOf(parseRule(rrule), start_date, '09:00', 'America/New_York');
  return { rrule, start_date, last_date, stop_date: null };
}

function take(dates: Iterable<string>, count: number): string[] {
  const taken: string[] = [];
  for (const date of dates) if (taken.push(date) === count) break;
  return taken;
}

/** "1997-09-02 04 10-01" is 2 and 4 September and 1 October. */
function spelledOut(short: string): string[] {
  let last = '';
  return short.split(' ').map((end) => (last = last.slice(0, 10 - end.length) + end));
}
const run = (first: string, count: number, step = 1) =>
  Array.from({ length: count }, (_, at) => addDays(first, at * step)).join(' ');
const JANUARIES = ['1998', '1999', '2000'].map((year) => run(`${year}-01-01`, 31)).join(' ');

// Section 3.8.5.3, at 09:00 in New York. Each starts on its first date unless a start is given.
test.each(
  [
    ['DAILY;COUNT=10', run('1997-09-02', 10)],
    ['DAILY;UNTIL=19971224T000000Z', run('1997-09-02', 113)],
    ['DAILY;INTERVAL=2', run('1997-09-02', 47, 2)],
    ['DAILY;INTERVAL=10;COUNT=5', '1997-09-02 12 22 10-02 12'],
    ['YEARLY;UNTIL=20000131T140000Z;BYMONTH=1;BYDAY=SU,MO,TU,WE,TH,FR,SA', JANUARIES],
    ['DAILY;UNTIL=20000131T140000Z;BYMONTH=1', JANUARIES],
    ['WEEKLY;COUNT=10', run('1997-09-02', 10, 7)],
    ['WEEKLY;UNTIL=19971224T000000Z', run('1997-09-02', 17, 7)],
    ['WEEKLY;INTERVAL=2;WKST=SU', run('1997-09-02', 13, 14)],
    ['WEEKLY;UNTIL=19971007T000000Z;WKST=SU;BYDAY=TU,TH', '1997-09-02 04 09 11 16 18 23 25 30 10-02'],
    ['WEEKLY;COUNT=10;WKST=SU;BYDAY=TU,TH', '1997-09-02 04 09 11 16 18 23 25 30 10-02'],
    [
      'WEEKLY;INTERVAL=2;UNTIL=19971224T000000Z;WKST=SU;BYDAY=MO,WE,FR',
      '1997-09-01 03 05 15 17 19 29 10-01 03 13 15 17 27 29 31 11-10 12 14 24 26 28 12-08 10 12 22',
    ],
    ['WEEKLY;INTERVAL=2;COUNT=8;WKST=SU;BYDAY=TU,TH', '1997-09-02 04 16 18 30 10-02 14 16'],
    ['MONTHLY;COUNT=10;BYDAY=1FR', '1997-09-05 10-03 11-07 12-05 1998-01-02 02-06 03-06 04-03 05-01 06-05'],
    ['MONTHLY;UNTIL=19971224T000000Z;BYDAY=1FR', '1997-09-05 10-03 11-07 12-05'],
    ['MONTHLY;INTERVAL=2;COUNT=10;BYDAY=1SU,-1SU', '1997-09-07 28 11-02 30 1998-01-04 25 03-01 29 05-03 31'],
    ['MONTHLY;COUNT=6;BYDAY=-2MO', '1997-09-22 10-20 11-17 12-22 1998-01-19 02-16'],
    ['MONTHLY;BYMONTHDAY=-3', '1997-09-28 10-29 11-28 12-29 1998-01-29 02-26'],
    ['MONTHLY;COUNT=10;BYMONTHDAY=2,15', '1997-09-02 15 10-02 15 11-02 15 12-02 15 1998-01-02 15'],
    ['MONTHLY;COUNT=10;BYMONTHDAY=1,-1', '1997-09-30 10-01 31 11-01 30 12-01 31 1998-01-01 31 02-01'],
    [
      'MONTHLY;INTERVAL=18;COUNT=10;BYMONTHDAY=10,11,12,13,14,15',
      '1997-09-10 11 12 13 14 15 1999-03-10 11 12 13',
    ],
    ['MONTHLY;INTERVAL=2;BYDAY=TU', '1997-09-02 09 16 23 30 11-04 11 18 25 1998-01-06 13 20 27 03-03 10'],
    [
      'YEARLY;COUNT=10;BYMONTH=6,7',
      '1997-06-10 07-10 1998-06-10 07-10 1999-06-10 07-10 2000-06-10 07-10 2001-06-10 07-10',
    ],
    [
      'YEARLY;INTERVAL=2;COUNT=10;BYMONTH=1,2,3',
      '1997-03-10 1999-01-10 02-10 03-10 2001-01-10 02-10 03-10 2003-01-10 02-10 03-10',
    ],
    [
      'YEARLY;INTERVAL=3;COUNT=10;BYYEARDAY=1,100,200',
      '1997-01-01 04-10 07-19 2000-01-01 04-09 07-18 2003-01-01 04-10 07-19 2006-01-01',
    ],
    ['YEARLY;BYDAY=20MO', '1997-05-19 1998-05-18 1999-05-17'],
    ['YEARLY;BYWEEKNO=20;BYDAY=MO', '1997-05-12 1998-05-11 1999-05-17'],
    ['YEARLY;BYMONTH=3;BYDAY=TH', '1997-03-13 20 27 1998-03-05 12 19 26 1999-03-04 11 18 25'],
    ['YEARLY;BYDAY=TH;BYMONTH=6,7,8', `${run('1997-06-05', 13, 7)} ${run('1998-06-04', 13, 7)} 1999-06-03`],
    ['MONTHLY;BYDAY=FR;BYMONTHDAY=13', '1998-02-13 03-13 11-13 1999-08-13 2000-10-13', '1997-09-02'],
    ['MONTHLY;BYDAY=SA;BYMONTHDAY=7,8,9,10,11,12,13', '1997-09-13 10-11 11-08 12-13 1998-01-10 02-07 03-07'],
    ['YEARLY;INTERVAL=4;BYMONTH=11;BYDAY=TU;BYMONTHDAY=2,3,4,5,6,7,8', '1996-11-05 2000-11-07 2004-11-02'],
    ['MONTHLY;COUNT=3;BYDAY=TU,WE,TH;BYSETPOS=3', '1997-09-04 10-07 11-06'],
    ['MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2', '1997-09-29 10-30 11-27 12-30 1998-01-29 02-26 03-30'],
    ['WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=MO', '1997-08-05 10 19 24'],
    ['WEEKLY;INTERVAL=2;COUNT=4;BYDAY=TU,SU;WKST=SU', '1997-08-05 17 19 31'],
    ['MONTHLY;BYMONTHDAY=15,30;COUNT=5', '2007-01-15 30 02-15 03-15 30'],
  ].map(([rule, short, start]) => ({ rule, dates: spelledOut(short), start })),
)("RFC 5545's example $rule", ({ rule, dates, start = dates[0] }) => {
  const series = seriesOf(`FREQ=${rule}`, start);
  const ends = /COUNT|UNTIL/.test(rule);
  expect(take(datesFrom(series, start), dates.length + Number(ends))).toEqual(dates);
  expect(datesBetween(series, '1990-01-01', ends ? '2010-01-01' : dates.at(-1))).toEqual(dates);
});

/** The standard read slowly: go through every day from the start's period on, and ask whether it fits. */
function byTheBook(rule: Rule, start: string, last: string): string[] {
  const { FREQ, INTERVAL = 1, WKST = 'MO', BYDAY, BYMONTH, BYMONTHDAY, BYYEARDAY, BYWEEKNO, BYSETPOS } = rule;
  const facts = (day: string) => {
    const [year, month, date] = day.split('-').map(Number);
    const weekday = new Date(day).getUTCDay();
    const placeInYear = (one: string, y = one.slice(0, 4)) => [
      daysBetween(`${y}-01-01`, one) + 1,
      -daysBetween(one, `${y}-12-31`) - 1,
    ];
    const weekStart = addDays(day, -((weekday - WEEKDAYS.indexOf(WKST) + 7) % 7));
    const period = {
      DAILY: daysBetween(start, day),
      WEEKLY: Math.floor(daysBetween(start, weekStart) / 7),
      MONTHLY: year * 12 + month,
      YEARLY: year,
    }[FREQ];
    const inMonth = [date, date - new Date(Date.UTC(year, month, 0)).getUTCDate() - 1];
    // A week belongs to the year of its fourth day.
    return {
      month,
      weekday,
      period,
      inMonth,
      inYear: placeInYear(day),
      week: placeInYear(addDays(weekStart, 3)),
    };
  };
  const inWeeks = (places: number[]) => places.map((n) => Math.sign(n) * Math.ceil(Math.abs(n) / 7));
  const allows = (list: number[] | undefined, places: number[]) =>
    !list || list.some((n) => places.includes(n));
  const origin = facts(start);
  const periods = new Map<number, string[]>();
  for (let day = addDays(start, -366), end = addDays(last, 366); day <= end; day = addDays(day, 1)) {
    const { month, weekday, period, inMonth, inYear, week } = facts(day);
    const nth = inWeeks(FREQ === 'MONTHLY' || BYMONTH ? inMonth : inYear);
    const likeStart = {
      DAILY: true,
      WEEKLY: weekday === origin.weekday,
      MONTHLY: inMonth[0] === origin.inMonth[0],
      YEARLY: inMonth[0] === origin.inMonth[0] && (BYMONTH || month === origin.month),
    }[FREQ];
    const fits =
      (period - origin.period) % INTERVAL === 0 &&
      (BYDAY || BYMONTHDAY || BYYEARDAY || BYWEEKNO || likeStart) &&
      allows(BYMONTH, [month]) &&
      allows(BYMONTHDAY, inMonth) &&
      allows(BYYEARDAY, inYear) &&
      allows(BYWEEKNO, inWeeks(week)) &&
      (!BYDAY ||
        BYDAY.some(
          (one) => one.endsWith(WEEKDAYS[weekday]) && (one.length === 2 || nth.includes(parseInt(one))),
        ));
    if (fits) periods.set(period, [...(periods.get(period) ?? []), day]);
  }
  return [...periods.values()]
    .flatMap((days) => days.filter((_, at) => allows(BYSETPOS, [at + 1, at - days.length])))
    .filter((day) => day >= start && day <= last)
    .slice(0, rule.COUNT);
}

test('any rule gives the days that the standard does, to the calendar and to the scheduler alike', () => {
  const maybe = <Value>(one: fc.Arbitrary<Value>) => fc.oneof(fc.constant(undefined), one);
  const some = <Value>(...values: Value[]) =>
    maybe(fc.uniqueArray(fc.constantFrom(...values), { minLength: 1, maxLength: 4 }));
  const rarely = <Value>(one: fc.Arbitrary<Value>) =>
    fc.oneof({ weight: 2, arbitrary: fc.constant(undefined) }, one);
  const rules = fc
    .record<Rule>({
      FREQ: fc.constantFrom('DAILY', 'WEEKLY', 'MONTHLY', 'YEARLY'),
      INTERVAL: maybe(fc.integer({ min: 1, max: 4 })),
      COUNT: rarely(fc.integer({ min: 1, max: 30 })),
      WKST: maybe(fc.constantFrom(...WEEKDAYS)),
      BYDAY: fc.oneof(some<string>(...WEEKDAYS), some('1MO', '2TU', '5WE', '-1WE', '-2SU', 'FR')),
      BYMONTH: rarely(some(1, 2, 3, 6, 11, 12)),
      BYMONTHDAY: rarely(some(1, 13, 28, 29, 30, 31, -1, -3, -31)),
      BYYEARDAY: rarely(some(1, 60, 200, 366, -1, -306)),
      BYWEEKNO: rarely(some(2, 9, 20, 51, -3)),
      BYSETPOS: rarely(some(1, 2, 3, -1, -2)),
    })
    .filter((rule) => !problemOfRule(formatRule(rule)) && !(rule.BYWEEKNO && !rule.BYDAY));
  const offsets = fc.tuple(fc.nat(1500), fc.nat(900), fc.nat(60));
  fc.assert(
    fc.property(rules, fc.noBias(offsets), (rule, [toStart, toFirst, length]) => {
      const start = addDays('2026-01-01', toStart);
      const [first, last] = [addDays(start, toFirst), addDays(start, 1100)];
      const series = seriesOf(formatRule(rule), start);
      const all = byTheBook(rule, start, last);
      const coming = all.filter((day) => day >= first);
      const end = addDays(first, length);
      expect(datesBetween(series, start, last)).toEqual(all);
      expect(datesBetween(series, first, end)).toEqual(coming.filter((day) => day <= end));
      expect(take(datesFrom({ ...series, stop_date: addDays(last, 1) }, first), 5)).toEqual(
        coming.slice(0, 5),
      );
    }),
    { seed: 5545, numRuns: 100 },
  );
});
