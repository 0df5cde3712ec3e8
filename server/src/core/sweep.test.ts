import { pino } from 'pino';
import { MINUTE } from './clock';
import { currentUrgency } from './database/give-way';
import { createSweep } from './sweep';

test('a sweep does nothing at the start, and then takes its steps in the background', async () => {
  jest.useFakeTimers();
  const steps: string[] = [];
  const loop = createSweep(pino({ enabled: false }), async function* () {
    for (let step = 0; step < 2; step++) yield void steps.push(currentUrgency());
  });
  loop.start();
  await jest.advanceTimersByTimeAsync(MINUTE - 1);
  expect(steps).toEqual([]);
  await jest.advanceTimersByTimeAsync(10 * MINUTE);
  expect(steps).toEqual(['background', 'background']);
  await loop.stop();
  jest.useRealTimers();
});
