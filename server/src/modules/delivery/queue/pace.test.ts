import { SegmentedMessage } from 'sms-segments-calculator';
import { segmentsOf } from './pace';

test('the short way of counting segments agrees with the full one, for every ASCII character', () => {
  for (let code = 0; code < 128; code++) {
    const text = String.fromCharCode(code).padEnd(160, 'a');
    expect([code, segmentsOf(text)]).toEqual([code, new SegmentedMessage(text).segmentsCount]);
  }
  expect(segmentsOf('a'.repeat(161))).toBe(2);
});
