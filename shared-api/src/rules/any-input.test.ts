import fc from 'fast-check';
import { legacyAddress } from '../identity/legacy-address';
import { formatPins, parsePins } from '../releases/pins';
import { parseCalendarDate } from './calendar-date';
import { isEmailAddress } from './email-address';
import { fillMergeFields, mergeFieldsIn } from './merge-fields';
import { formatPhone, parsePhone, phoneKey, toE164 } from './phone';
import { whyNotWav } from './wav';

/** Text made mostly of a parser's own pieces, since wholly random text gets past none of its checks. */
const madeOf = (...pieces: string[]) =>
  fc
    .array(
      fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom(...pieces) },
        fc.constantFrom('\0', '\ud800', '\n', '\u202e', '١'),
        fc.string({ unit: 'binary', maxLength: 2 }),
      ),
      { maxLength: 6 },
    )
    .map((parts) => parts.join(''));

/** `check` tells whether the parser took the input. Some must be taken, and some not. */
function fuzz<Input>(inputs: fc.Arbitrary<Input>, check: (input: Input) => boolean) {
  const outcomes = new Set();
  fc.assert(
    fc.property(inputs, (input) => void outcomes.add(check(input))),
    { seed: 1, numRuns: 2000 },
  );
  expect(outcomes).toEqual(new Set([true, false]));
}

test('any text is a phone number in every spelling of ours, or in none', () => {
  fuzz(madeOf('+1', '1', '(617)', '555', '-', '0142', '６１７', '6175550142'), (text) => {
    const digits = parsePhone(text);
    expect([formatPhone(text), toE164(text), phoneKey(text)].map(parsePhone)).toEqual([
      digits,
      digits,
      digits,
    ]);
    return digits !== null;
  });
});

test('any text is a real day or none', () => {
  fuzz(
    madeOf('2024-', '0000-', '9999-', '02-29', '02-30', '12-31', '-2023', '2024-02-29', 'T', 'T25:00'),
    (text) => {
      const day = parseCalendarDate(text);
      if (day) expect(new Date(day).toISOString()).toBe(`${day}T00:00:00.000Z`);
      return day !== null;
    },
  );
});

test('no text that passes for an e-mail address can name a second recipient or header', () => {
  fuzz(madeOf('a', 'a@', 'example.org', 'a@example.org', '.', ',', ';', '<', '"', ' ', '\r'), (text) => {
    if (isEmailAddress(text)) expect(text).toMatch(/^[^\s\p{C},;<>"@]+@[^\s\p{C},;<>"@]+$/u);
    return isEmailAddress(text);
  });
});

test('in any text, merge fields are filled once and nothing else is touched', () => {
  fuzz(madeOf('$$', '$', 'Date', '$$Date$$', 'constructor', '$$toString$$', ' '), (text) => {
    const names = mergeFieldsIn(text);
    expect(fillMergeFields(text, {})).toBe(text);
    expect(fillMergeFields(text, Object.fromEntries(names.map((name) => [name, `$$${name}$$`])))).toBe(text);
    expect(fillMergeFields(text, { Date: '$&' }) !== text).toBe(names.includes('Date'));
    return names.length > 0;
  });
});

test('any text is pins that can be written and read again, or none', () => {
  fuzz(
    madeOf('people', 'constructor', '__proto__', '@', '@1.2.0', '@none', 'inbox@2.0.0', ',', ' '),
    (text) => {
      const pins = parsePins(text);
      if (pins) expect(parsePins(formatPins(pins))).toEqual(pins);
      return pins !== null;
    },
  );
});

test("no path leads out of the older site's folder", () => {
  fuzz(madeOf('/', '..', '%2e%2E', '\\', '?', '#', '@', '%', 'a', '\t'), (rest) => {
    const address = legacyAddress('https://old.example/site', `/aspx${rest}`);
    if (address) expect(address).toMatch(/^https:\/\/old\.example\/site\/aspx($|[/?#])/);
    return address !== undefined;
  });
});

test('a wav file that is damaged or cut anywhere is judged, and not read past its end', () => {
  const whole = Buffer.from(`RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\x01${'\0'.repeat(15)}data\x04\0\0\0\0\0\0\0`);
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 3 });
  fuzz(fc.tuple(damage, fc.nat(whole.length)), ([changes, length]) => {
    const bytes = Uint8Array.from(whole);
    for (const [at, byte] of changes) bytes[at] = byte;
    return whyNotWav(bytes.slice(0, length)) === undefined;
  });
});

test('a pin named __proto__ is refused, not dropped', () => {
  expect(parsePins('__proto__@none')).toBeNull();
});
