import type { Delivery } from '../tables';

/** About what a claim takes on a busy server, several times over. */
const LOOK_AHEAD_MS = 100;
/** A last check that is older than this is made again. */
const LONGEST_WAIT_MS = 500;

/** Resolves with whether the provider is working: it took the message, or refused only this one. It must not reject. */
type Send = (delivery: Delivery) => Promise<boolean>;

/**
 * The connections to one channel's provider, and the claimed rows that wait for one. A claim takes a while, so where
 * `claimsAhead`, as many may wait as the provider takes in a tenth of a second. They are put back if it slows down or
 * refuses one.
 */
export function createConnections(
  { capacity, claimsAhead }: { capacity: number; claimsAhead: boolean },
  { send, putBack, onFree }: { send: Send; putBack(delivery: Delivery): void; onFree(): void },
) {
  const waiting = new Map<Delivery, NodeJS.Timeout>();
  let open = 0;
  let takenAt: number[] = [];

  function leaveLine(delivery: Delivery): Delivery {
    clearTimeout(waiting.get(delivery));
    waiting.delete(delivery);
    return delivery;
  }

  async function use(delivery: Delivery): Promise<void> {
    open += 1;
    const isTaken = await send(delivery);
    open -= 1;
    takenAt = isTaken ? [...takenAt, performance.now()].slice(-2 * capacity) : [];
    if (!isTaken) for (const other of waiting.keys()) putBack(leaveLine(other));
    const [next] = [...waiting.keys()].sort((one, other) => one.priority - other.priority);
    if (next && open < capacity) void use(leaveLine(next));
    onFree();
  }

  return {
    open: () => open,
    /** How many to claim now. While enough are waiting it is none, so that claims are few and large. */
    room(): number {
      const lately = takenAt.filter((time) => time > performance.now() - 2 * LOOK_AHEAD_MS).length;
      const ahead = claimsAhead ? Math.floor(lately / 2) : 0;
      return waiting.size > ahead / 2 ? 0 : capacity + ahead - open - waiting.size;
    },
    /** With `usesReserve`, it gets a connection beyond the capacity. */
    add(delivery: Delivery, usesReserve: boolean): void {
      if (usesReserve || open < capacity) return void use(delivery);
      waiting.set(
        delivery,
        setTimeout(() => putBack(leaveLine(delivery)), LONGEST_WAIT_MS),
      );
    },
  };
}
