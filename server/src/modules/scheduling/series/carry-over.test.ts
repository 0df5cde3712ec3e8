import { WEEKDAYS } from '@hearthline/shared-api/events';
import fc from 'fast-check';
import { addDays } from '../../../core/wall-clock';
import { carryOver } from './carry-over';
import { datesBetween } from './rule-dates';

// It is a Sunday, and the first of a month.
const START = '2027-08-01';
const seriesOf = (rule: string, start_date = START) => ({
  rrule: `FREQ=${rule}`,
  start_date,
  last_date: null,
  stop_date: null,
});

test.each([
  ['WEEKLY;BYDAY=TU', 'WEEKLY;BYDAY=WE', '08-10', undefined, ['08-11']],
  ['WEEKLY;BYDAY=TU', 'WEEKLY;BYDAY=WE', '08-10', '08-18', ['08-11', '08-18']],
  ['WEEKLY;BYDAY=TU', 'WEEKLY;BYDAY=TU,TH', '08-10', undefined, []],
  ['WEEKLY;BYDAY=TU', 'WEEKLY;BYDAY=TU,TH', '08-10', '08-12', ['08-12']],
  ['WEEKLY;BYDAY=MO,WE', 'WEEKLY;BYDAY=TU,TH', '08-11', undefined, ['08-12']],
  ['WEEKLY;BYDAY=MO,WE', 'WEEKLY;BYDAY=TU,TH', '08-09', '08-12', ['08-12']],
  ['DAILY', 'WEEKLY;BYDAY=WE', '08-10', undefined, []],
  ['MONTHLY;BYDAY=2TU', 'MONTHLY;BYMONTHDAY=-1', '09-14', undefined, ['09-30']],
  ['MONTHLY;BYDAY=2TU', 'WEEKLY;BYDAY=FR', '09-14', undefined, ['09-17']],
])('from %s to %s, %s going on %s takes the place of %j', (before, after, date, goesOn, places) => {
  const exception = { date: `2027-${date}`, goesOn: goesOn && `2027-${goesOn}`, replaces: [] };
  const [replaced] = carryOver(seriesOf(before), seriesOf(after), [exception]).values();
  expect(replaced.map((day) => day.slice(5))).toEqual(places);
});

test('through any changes between rules that are as frequent, no period gains a send or loses an unmoved one, and no day gets two', () => {
  const stretches = (length: number) =>
    [0, 1, 2].map((n) => [n * length, (n + 1) * length - 1].map((days) => addDays(START, days)));
  const days = (all, count) => fc.subarray(all, { minLength: count, maxLength: count });
  const kinds = [
    ...[1, 2, 3, 5].map((count) => ({
      periods: stretches(7),
      rule: days([...WEEKDAYS], count).map((some) => seriesOf(`WEEKLY;BYDAY=${some}`)),
    })),
    ...[1, 2].map((count) => ({
      periods: [
        [START, '2027-08-31'],
        ['2027-09-01', '2027-09-30'],
      ],
      rule: days([1, 9, 15, 28, -1], count).map((some) => seriesOf(`MONTHLY;BYMONTHDAY=${some}`)),
    })),
    { periods: stretches(1), rule: fc.constant(seriesOf('DAILY')) },
  ];
  const story = fc.constantFrom(...kinds).chain(({ periods, rule }) =>
    fc.record({
      periods: fc.constant(periods),
      rules: fc.array(rule, { minLength: 2, maxLength: 4 }),
      fates: fc.array(fc.constantFrom('plain', 'deleted', 'edited', 'moved'), {
        minLength: 15,
        maxLength: 15,
      }),
      target: fc.nat(),
    }),
  );
  const property = fc.property(story, ({ periods, rules, fates, target }) => {
    const [first] = rules;
    const fatesLeft = [...fates];
    let exceptions = periods.flatMap(([from, to]) => {
      const dates = datesBetween(first, from, to);
      const free = datesBetween(seriesOf('DAILY'), from, to).filter((day) => !dates.includes(day));
      return dates.flatMap((date) => {
        const fate = fatesLeft.pop();
        const goesOn =
          fate === 'moved' ? free.splice(target % free.length, 1)[0] : fate === 'edited' ? date : undefined;
        return fate === 'plain' ? [] : { date, goesOn, replaces: [] };
      });
    });
    const sendsUnder = (rule) =>
      periods.map(([from, to]) => [
        ...datesBetween(rule, from, to).filter(
          (day) => !exceptions.some(({ date, replaces }) => [date, ...replaces].includes(day)),
        ),
        ...exceptions.map(({ goesOn }) => goesOn).filter((day) => day >= from && day <= to),
      ]);
    const counts = sendsUnder(first).map(({ length }) => length);
    for (const [index, rule] of rules.slice(1).entries()) {
      const replaced = carryOver(rules[index], rule, exceptions);
      exceptions = exceptions.map((one) => ({ ...one, replaces: replaced.get(one.date) }));
      for (const [at, sends] of sendsUnder(rule).entries()) {
        expect(new Set(sends).size).toBe(sends.length);
        expect(sends.length).toBeLessThanOrEqual(counts[at]);
        // One that was moved onto a date of the rule goes in its place, while its own date stays off.
        const isMoved = ({ date, goesOn }) => goesOn !== date && sends.includes(goesOn);
        expect(sends.length).toBeGreaterThanOrEqual(
          counts[at] - exceptions.filter(isMoved).length * (index + 1),
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
