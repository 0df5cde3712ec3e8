import { createHash } from 'node:crypto';

/** A number from 0 up to 1 that depends only on the seed and the subject, so not on the order of events. */
export type Chance = (...subject: (string | number)[]) => number;

export function seededChance(seed: string): Chance {
  return (...subject) =>
    createHash('sha256')
      .update([seed, ...subject].join('\n'))
      .digest()
      .readUInt32BE() /
    2 ** 32;
}

/** The mishap that a roll falls on, given how often each happens. Most rolls fall on none. */
export function mishapAt<Mishap extends string>(
  shares: Record<Mishap, number>,
  roll: number,
): Mishap | undefined {
  let sum = 0;
  return (Object.keys(shares) as Mishap[]).find((mishap) => roll < (sum += shares[mishap]));
}
