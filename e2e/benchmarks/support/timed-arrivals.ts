import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 600_000;

export interface Arrival {
  from: string;
  to: string;
  /** By `performance.now()`. */
  at: number;
  /** How many messages of this channel the provider had in hand, with this one. */
  open: number;
  /** The characters of a text or a script, or the bytes of a mail. */
  size: number;
}

/** What a provider got on one channel, by label. */
export function createArrivals(noun: string, answerAfterMs: number) {
  const byLabel = new Map<string, Arrival[]>();
  let open = 0;

  /** In the order of their arrival. The list goes on growing. */
  function arrivals(label: string): Arrival[] {
    if (!byLabel.has(label)) byLabel.set(label, []);
    return byLabel.get(label) ?? [];
  }

  return {
    arrivals,
    /** Notes a message, and resolves when it is time to answer. */
    async take(label: string, message: Omit<Arrival, 'at' | 'open'>) {
      arrivals(label).push({ ...message, at: performance.now(), open: (open += 1) });
      await pause(answerAfterMs);
      open -= 1;
    },
    /** Resolves with the times of the label's first `wanted` messages, and fails if somebody got two. */
    async timesOf(label: string, wanted: number): Promise<number[]> {
      const got = arrivals(label);
      for (const start = Date.now(); got.length < wanted; await pause(20)) {
        if (Date.now() - start > PATIENCE_MS)
          throw new Error(`Only ${got.length} of ${wanted} ${noun}s came.`);
      }
      if (new Set(got.map(({ to }) => to)).size < got.length) throw new Error(`A ${noun} came twice.`);
      return got.slice(0, wanted).map(({ at }) => at);
    },
  };
}
