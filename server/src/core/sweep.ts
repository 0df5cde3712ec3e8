import type { Logger } from 'pino';
import { HOUR, MINUTE } from './clock';
import { inBackground } from './database/give-way';
import { createLoop, type Loop } from './loop';

const BETWEEN_STEPS_MS = 100;

/**
 * A loop for housekeeping that nobody waits for. It runs `sweep` in the background a minute after the start, and then
 * hourly. `sweep` yields after each short transaction, where the loop pauses and may be stopped.
 */
export function createSweep(log: Logger, sweep: () => AsyncIterator<void>): Loop {
  let hasWaited = false;
  let unfinished: AsyncIterator<void> | undefined;
  return createLoop(log, HOUR, async () => {
    if (!hasWaited) {
      hasWaited = true;
      return MINUTE;
    }
    const steps = unfinished ?? sweep();
    // After a failure it starts again.
    unfinished = undefined;
    if ((await inBackground(() => steps.next())).done) return undefined;
    unfinished = steps;
    return BETWEEN_STEPS_MS;
  });
}
