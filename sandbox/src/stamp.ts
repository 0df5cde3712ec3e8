export interface Stamp {
  at: Date;
  /** Orders texts, calls and mail among each other, even within one millisecond. */
  sequence: number;
}

export function createStamper(now: () => Date): () => Stamp {
  let sequence = 0;
  return () => ({ at: now(), sequence: ++sequence });
}
