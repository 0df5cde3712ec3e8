import { piecesToSay } from './speech';

const spoken = (text: string) => piecesToSay(text).join(' ');

test.each([
  ['Call 617-555-0142.', 'Call 6 1 7, 5 5 5, 0 1 4 2.'],
  ['Call (617) 555-0142, please', 'Call 6 1 7, 5 5 5, 0 1 4 2, please'],
  ['Call +1 617.555.0142', 'Call 1, 6 1 7, 5 5 5, 0 1 4 2'],
  ['Call 1-800-555-0142', 'Call 1, 8 0 0, 5 5 5, 0 1 4 2'],
  ['Call 6175550142 or 555-0142', 'Call 6 1 7, 5 5 5, 0 1 4 2 or 5 5 5, 0 1 4 2'],
  ['Dial 911.', 'Dial 9 1 1.'],
])('"%s" is read digit by digit', (text, expected) => expect(spoken(text)).toBe(expected));

test.each([
  'It costs $911 or 1,911',
  'On 2027-03-14 at 9:11',
  'From 2026-2027',
  'Order 123456175550142',
  'ZIP 02134-0142',
])('"%s" holds no phone number', (text) => expect(spoken(text)).toBe(text));
