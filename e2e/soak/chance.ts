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
