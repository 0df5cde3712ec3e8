import fc from 'fast-check';
import { describeRule } from './describe-rule';
import { formatRule, FREQUENCIES, parseRule, problemOfRule } from './recurrence-rule';

test('a rule is read however it is written', () => {
  expect(parseRule('DTSTART:20270101T090000Z\r\nrrule:byday=+2tu, 2TU;freq=monthly;bymonth=03,3;')).toEqual({
    FREQ: 'MONTHLY',
    BYDAY: ['2TU'],
    BYMONTH: [3],
  });
});

test.each([
  ['every week', /not a part/],
  ['BYDAY=MO', /needs FREQ/],
  ['FREQ=HOURLY', /once a day at most/],
  ['FREQ=DAILY;BYHOUR=9,17', /once a day at most/],
  ['FREQ=DAILY;BYHOUR=24', /from 0 to 23/],
  ['FREQ=DAILY;INTERVAL=0', /INTERVAL takes/],
  ['FREQ=DAILY;FREQ=WEEKLY', /twice/],
  ['FREQ=DAILY;COUNT=2;UNTIL=20270101', /not both/],
  ['FREQ=DAILY;UNTIL=20270230', /real date/],
  ['FREQ=WEEKLY;BYDAY=2TU', /numbered weekday/],
  ['FREQ=MONTHLY;BYMONTHDAY=0', /but 0/],
  ['FREQ=MONTHLY;BYSETPOS=1', /another BY part/],
  ['FREQ=DAILY\nEXDATE:20270101', /one RRULE line/],
])('%j is refused with its cause', (text, cause) => expect(problemOfRule(text)).toMatch(cause));

test('any text is either refused in words, or read as a rule that can be written, read again and described', () => {
  const name = fc.constantFrom(
    ...'INTERVAL COUNT UNTIL WKST BYDAY BYMONTH BYMONTHDAY BYYEARDAY BYWEEKNO BYSETPOS BYHOUR toString'.split(
      ' ',
    ),
  );
  const value = fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: -3, max: 13 }).map(String) },
    fc.constantFrom('MO', 'su', '-1FR', '+2TU', '0MO', '20270630', '20270630T235959Z', '400'),
    fc.string({ maxLength: 3 }),
  );
  const part = fc.tuple(name, fc.array(value, { minLength: 1, maxLength: 2 })).map((pair) => pair.join('='));
  let accepted = 0;
  fc.assert(
    fc.property(fc.constantFrom(...FREQUENCIES), fc.array(part, { maxLength: 3 }), (frequency, parts) => {
      const text = [...parts, `FREQ=${frequency}`].join(';');
      if (problemOfRule(text)) return expect(() => parseRule(text)).toThrow(RangeError);
      accepted++;
      const rule = parseRule(text);
      expect(parseRule(formatRule(rule))).toEqual(rule);
      expect(describeRule(rule, '2027-03-09')).not.toMatch(/undefined|NaN|Invalid| {2}| $/);
    }),
    { seed: 5545, numRuns: 2000 },
  );
  expect(accepted).toBeGreaterThan(400);
});

test.each([
  ['FREQ=DAILY', 'every day'],
  ['FREQ=DAILY;INTERVAL=3;COUNT=1', 'every 3 days, once'],
  ['FREQ=WEEKLY', 'every Tuesday'],
  ['FREQ=WEEKLY;BYDAY=MO,WE,FR;UNTIL=20270630', 'every Monday, Wednesday, and Friday, until 6/30/2027'],
  ['FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR', 'every weekday'],
  ['FREQ=WEEKLY;INTERVAL=2;BYDAY=SU', 'every 2 weeks on Sunday'],
  ['FREQ=MONTHLY', 'on the 9th of each month'],
  ['FREQ=MONTHLY;BYDAY=2TU;COUNT=6', 'on the second Tuesday of each month, 6 times'],
  ['FREQ=MONTHLY;BYDAY=TU;BYSETPOS=2', 'on the second Tuesday of each month'],
  ['FREQ=MONTHLY;BYMONTHDAY=22,-1', 'on the 22nd and the last day of each month'],
  ['FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-2', 'on the second-to-last weekday of each month'],
  ['FREQ=MONTHLY;INTERVAL=3;BYDAY=-1FR', 'every 3 months on the last Friday'],
  ['FREQ=MONTHLY;BYDAY=FR;BYMONTHDAY=13', 'every month on a Friday that is the 13th'],
  ['FREQ=YEARLY', 'every year on the 9th of March'],
  ['FREQ=YEARLY;BYMONTH=11;BYDAY=4TH', 'every year on the fourth Thursday of November'],
  ['FREQ=YEARLY;BYMONTHDAY=1', 'every year on the 1st of each month'],
  ['FREQ=YEARLY;BYWEEKNO=20;BYDAY=MO', 'every year in week 20 on Monday'],
])('%s from Tuesday 9 March repeats "%s"', (text, words) =>
  expect(describeRule(parseRule(text), '2027-03-09')).toBe(words),
);
