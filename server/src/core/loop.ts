import type { Logger } from 'pino';
import { MINUTE, SECOND } from './clock';
import type { Worker } from './context';
import { isOutage } from './database/outage';
import { withinDeadline } from './deadline';

export interface Loop extends Worker {
  /** Runs the next step now, or as soon as the present one ends. */
  wake(): void;
}

const STEP_DEADLINE_MS = 2 * MINUTE;
const FAILURES_FOR_ALARM = 3;

/** By the server's log, which each of its loops is given: tests run several servers in one process. */
const failingLoops = new WeakMap<Logger, Set<Loop>>();
const startedLoops = new WeakMap<Logger, Map<Loop, number>>();

/** For a clock that has jumped: ends the pause of each loop that pauses for at most this long. */
export function wakeLoops(log: Logger, pauseMs: number): void {
  for (const [loop, own] of startedLoops.get(log) ?? []) if (own <= pauseMs) loop.wake();
}

/** Whether a running loop's last step was stuck, or its last three failed. */
export const hasFailingLoop = (log: Logger) => Boolean(failingLoops.get(log)?.size);

/**
 * Runs `step` again and again. A step may answer with a shorter pause than `pauseMs`. Two never run at once, unless
 * one passes its deadline and is left behind. A step that keeps throwing makes `/readyz` 503, so it should catch
 * what is only a provider's fault, and give rows that may fail to `attemptEach`.
 */
export function createLoop(
  log: Logger,
  pauseMs: number,
  step: () => Promise<number | undefined>,
  deadlineMs = STEP_DEADLINE_MS,
): Loop {
  const failing = failingLoops.get(log) ?? new Set();
  failingLoops.set(log, failing);
  let running: Promise<void> | undefined;
  let isStopped = false;
  let isWoken = false;
  let failures = 0;
  let endPause = () => {};

  async function takeStep(): Promise<number | undefined> {
    let stuck: Error | undefined;
    try {
      const pause = await withinDeadline(step(), deadlineMs, () => (stuck = new Error('The step is stuck')));
      failures = 0;
      failing.delete(loop);
      return pause;
    } catch (error) {
      log.error(error, 'A background step failed');
      if (++failures >= FAILURES_FOR_ALARM || error === stuck) failing.add(loop);
      // An hourly loop must not keep the alarm up for an hour after its cause has gone.
      return isOutage(error) ? SECOND : MINUTE;
    }
  }

  async function run() {
    while (!isStopped) {
      isWoken = false;
      const pause = await takeStep();
      if (isWoken || isStopped) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, Math.min(pause ?? pauseMs, pauseMs));
        endPause = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    failing.delete(loop);
  }

  const loop: Loop = {
    start() {
      startedLoops.set(log, (startedLoops.get(log) ?? new Map()).set(loop, pauseMs));
      running = run();
    },
    wake() {
      isWoken = true;
      endPause();
    },
    async stop() {
      isStopped = true;
      endPause();
      await running;
    },
  };
  return loop;
}
