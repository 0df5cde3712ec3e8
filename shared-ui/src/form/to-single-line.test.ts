import { toSingleLine } from './to-single-line';

test.each([
  ['Bingo\r\n\r\nat two\n', undefined, 'Bingo at two'],
  ['Bingo at two', 5, 'Bingo'],
  ['Hi 👨‍👩‍👧', 6, 'Hi '],
  ['Cafe\u0301', 4, 'Caf'],
  ['Bingo', -2, ''],
])('%j cut to %s is %j', (text, max, line) => expect(toSingleLine(text, max)).toBe(line));
