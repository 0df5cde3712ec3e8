import type { Logger } from 'pino';
import type { Worker } from './context';

export interface Loop extends Worker {
  /** Runs the next step now, or as soon as the present one ends. */
  wake(): void;
}

/** Runs `step` again and again, never two at once. A step may answer with a shorter pause than `pauseMs`. */
export function createLoop(log: Logger, pauseMs: number, step: () => Promise<number | undefined>): Loop {
  let running: Promise<void> | undefined;
  let isStopped = false;
  let isWoken = false;
  let endPause = () => {};

  async function run() {
    while (!isStopped) {
      isWoken = false;
      const pause = await step().catch((error: unknown) => void log.error(error, 'A background step failed'));
      if (isWoken || isStopped) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, Math.min(pause ?? pauseMs, pauseMs));
        endPause = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }

  return {
    start() {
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
}
