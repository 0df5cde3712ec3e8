import { AsyncLocalStorage } from 'node:async_hooks';

/** Long enough for a request to get ahead, and too short for a stream of them to starve the sending. */
const GIVE_WAY_MS = 100;

const givesWay = new AsyncLocalStorage<true>();

/** For work that never stops in a long broadcast: on the embedded engine's one connection, others go first. */
export const givingWay = <Result>(work: () => Result): Result => givesWay.run(true, work);

/** The time by which a caller who starts to wait now is put in line. */
export const placeInLine = () => performance.now() + (givesWay.getStore() ? GIVE_WAY_MS : 0);
