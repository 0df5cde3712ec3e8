import fc from 'fast-check';
import { SegmentedMessage } from 'sms-segments-calculator';
import { unitsOf } from './pace';

test("a text's units are the segments that the carrier's own calculator counts", () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  const character = fc.oneof(
    { weight: 60, arbitrary: fc.constantFrom(...'abc €[') },
    { weight: 1, arbitrary: fc.constantFrom(...ascii, ...'éñ’中🎂') },
  );
  fc.assert(
    fc.property(fc.string({ unit: character, minLength: 1, maxLength: 330, size: 'max' }), (body) => {
      expect(unitsOf({ channel: 'SMS', body })).toBe(new SegmentedMessage(body).segmentsCount);
    }),
    { seed: 3, numRuns: 150 },
  );
});
