import { createHash } from 'node:crypto';

type Keyed = string | number | { key: string };
const keyOf = (thing: Keyed) => (typeof thing === 'object' ? thing.key : thing);

/**
 * Seeded choices. Each candidate draws a lot by its own key, so a step makes the same choice when other
 * steps, and the candidates that they made, are cut from a story.
 */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 to just under 1. */
  fraction(): number {
    this.throws++;
    return this.lotOf('');
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  /** Up to `count` of them. */
  some<Thing extends Keyed>(candidates: readonly Thing[], count: number): Thing[] {
    this.throws++;
    const lots = candidates.map((thing) => ({ thing, lot: this.lotOf(keyOf(thing)) }));
    return lots
      .sort((one, other) => one.lot - other.lot)
      .slice(0, count)
      .map(({ thing }) => thing);
  }

  one<const Thing extends Keyed>(candidates: readonly Thing[]): Thing {
    const [thing] = this.some(candidates, 1);
    if (thing === undefined) throw new Error('There is nothing to choose from');
    return thing;
  }

  private lotOf(key: string | number): number {
    return createHash('sha1').update(`${this.seed}/${this.throws}/${key}`).digest().readUInt32BE() / 2 ** 32;
  }
}
