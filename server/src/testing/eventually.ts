import { setTimeout as pause } from 'node:timers/promises';

/** Repeats a check until it stops throwing, and fails with its last error when it never does. */
export async function eventually<Result>(
  check: () => Result | Promise<Result>,
  limitMs = 45_000,
): Promise<Result> {
  const deadline = Date.now() + limitMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}
