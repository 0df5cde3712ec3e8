// Who goes first: on the embedded engine's one connection, and in the event loop.
import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as pause } from 'node:timers/promises';

export type Urgency = 'normal' | 'givingWay' | 'background';

const urgency = new AsyncLocalStorage<Urgency>();

/** For work that never stops in a long broadcast: others who are waiting go first. */
export const givingWay = <Result>(work: () => Result): Result => urgency.run('givingWay', work);

/**
 * For bulk work that is done in many short transactions, such as the batches of an import. Each waits until nobody
 * else has used the connection for a moment, so that it does not come between two steps of an emergency.
 */
export const inBackground = <Result>(work: () => Result): Result => urgency.run('background', work);

export const currentUrgency = (): Urgency => urgency.getStore() ?? 'normal';

/** Longer than the pause between two transactions of one request or job. */
export const QUIET_MS = 8;
let openInForeground = 0;
let quietAt = 0;

/**
 * Runs a transaction, and notes it if somebody is waiting for its answer. Background work no longer stands back once it
 * is in one, since those for whom it would may be waiting for its locks.
 */
export async function noteTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  if (currentUrgency() !== 'normal') return givingWay(work);
  openInForeground += 1;
  try {
    return await work();
  } finally {
    openInForeground -= 1;
    quietAt = performance.now() + QUIET_MS;
  }
}

export const isForegroundBusy = () => openInForeground > 0 || performance.now() < quietAt;

/** For background work that takes a whole core, between two of its steps: waits for a quiet moment, up to a limit. */
export async function untilQuiet(limitMs: number): Promise<void> {
  const giveUpAt = performance.now() + limitMs;
  while (isForegroundBusy() && performance.now() < giveUpAt) await pause(QUIET_MS / 2);
}
