import fc from 'fast-check';
import {
  formatPhone,
  fromBase64,
  hasEmoji,
  isEmailAddress,
  parseCalendarDate,
  parsePhone,
  toBase64,
  whatIsMissing,
} from '.';

test('a US number reads the same in any spelling', () => {
  const digits = fc.tuple(
    fc.integer({ min: 200, max: 999 }),
    fc.integer({ min: 200, max: 999 }),
    fc.stringMatching(/^\d{4}$/),
  );
  const gap = fc.constantFrom('', ' ', '-', '.', '\u2011', '\u00a0');
  const property = fc.property(
    digits,
    fc.constantFrom('', '1', '+1', '\u202a+1'),
    gap,
    (parts, prefix, between) => {
      expect(parsePhone([prefix, ...parts].join(between))).toBe(parts.join(''));
      expect(parsePhone(formatPhone(parts.join('')))).toBe(parts.join(''));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  '555-0144',
  '1175550144',
  '6171550144',
  '61755501445',
  '6.18E+09',
  '+447700900123',
  '617-555-0144 x2',
])('%s is not a US number', (text) => expect(parsePhone(text)).toBeNull());

test.each([
  ['2027-02-28', '2027-02-28'],
  ['02-29-2028', '2028-02-29'],
  ['1940-02-29T00:00:00', '1940-02-29'],
  ['2027-02-29', null],
  ['13-01-2027', null],
])('the date %s is %s', (text, day) => expect(parseCalendarDate(text)).toBe(day));

test.each([
  ["o'dell+news@mail.example.org", true],
  ['a@example', false],
  ['a@example.org, b@example.org', false],
  ['Ann <a@example.org>', false],
  ['a@example.org\nBcc: b@example.org', false],
])('%j is an address: %s', (text, expected) => expect(isEmailAddress(text)).toBe(expected));

test('emoji are found, and signs and digits are not', () => {
  expect(['👋', '🇺🇸', '1️⃣', 'Acme® #1 ©2027'].map(hasEmoji)).toEqual([true, true, true, false]);
});

test('any text survives base64', () => {
  const text = fc.string({ unit: 'grapheme' }).filter((given) => !given.startsWith('\ufeff'));
  fc.assert(
    fc.property(text, (given) => fromBase64(toBase64(given)) === given),
    { seed: 1 },
  );
});

test.each([
  [{ permission: 'Inbox:Read' }, [], ['Inbox:Read'], undefined],
  [{ permission: ['A:Read', 'B:Read'] }, [], ['B:Read'], undefined],
  [{ permission: 'Inbox:Read' }, [], ['Inbox:Create'], 'permission'],
  [{ permission: 'Inbox:Read' }, ['Admin'], [], undefined],
  [{ permission: 'Releases:Update' }, ['Admin'], [], 'permission'],
  [{ permission: 'Releases:Update' }, ['Super'], [], undefined],
  [{ role: 'Super' }, ['Admin'], [], 'permission'],
  [{ feature: 'sms-inbox' }, ['Super'], [], 'feature'],
])('the gate %j with roles %j and permissions %j lacks %s', (gate, roles, permissions, missing) => {
  expect(whatIsMissing(gate, { roles, permissions }, [])).toBe(missing);
});
