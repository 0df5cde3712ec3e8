// Who goes first on the embedded engine's one connection. On PostgreSQL nobody waits, so these change nothing.
import { AsyncLocalStorage } from 'node:async_hooks';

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
