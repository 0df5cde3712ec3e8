import { idleSeconds, markActivity } from './session-times';
import { readNote, writeNote } from './tab-notes';

afterEach(() => jest.restoreAllMocks());

test('after a logout, a tick of the clock does not count as input, which would revive the session', () => {
  writeNote('last-input', undefined);
  let now = 1_000_000;
  jest.spyOn(Date, 'now').mockImplementation(() => now++);

  expect(idleSeconds()).toBe(0);
  expect(readNote('last-input')).toBeUndefined();
});

test('a clock that is put back does not put off the logout', () => {
  const clock = jest.spyOn(Date, 'now').mockReturnValue(9_000_000);
  markActivity();
  clock.mockReturnValue(1_000_000);
  expect(idleSeconds()).toBe(0);
  clock.mockReturnValue(1_060_000);
  expect(idleSeconds()).toBe(60);
});
