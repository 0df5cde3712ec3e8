import fc from 'fast-check';
import { costlyCharacters, smsSegments, withPlainCharacters } from './sms-segments';

test.each([
  [0, ''],
  [1, 'é'.repeat(160)],
  [2, 'a'.repeat(161)],
  [2, 'a'.repeat(306)],
  [3, 'a'.repeat(307)],
  [2, '€'.repeat(81)],
  [3, `${'a'.repeat(152)}€${'a'.repeat(152)}`],
  [1, '’'.repeat(70)],
  [2, `’${'a'.repeat(70)}`],
  [2, '🎂'.repeat(36)],
])('a text of %i segments', (segments, text) => {
  expect(smsSegments(text)).toBe(segments);
});

test('punctuation becomes plain, emojis go whole and letters stay', () => {
  expect(withPlainCharacters('It’s “on”—María…👨‍👩‍👧')).toBe('It\'s "on"-María...');
});

test('each costly character is where it is said to be', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) =>
      costlyCharacters(text).every(({ character, index }) => text.startsWith(character, index)),
    ),
    { seed: 7 },
  );
});
