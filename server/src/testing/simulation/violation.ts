export const INVARIANTS = {
  1: 'Nothing goes to the dead, through a resident who has gone, or against a STOP',
  2: 'Nobody gets a message twice, and nobody who is owed one is left without it or a reason',
  3: 'An answer or a text belongs to the person who gave it',
  4: "Results, proof and reports agree with the carrier's log",
  5: 'A user without the right sees no trace of a patient',
};
export type Invariant = keyof typeof INVARIANTS;

export class Violation extends Error {
  constructor(
    readonly invariant: Invariant,
    message: string,
  ) {
    super(message);
  }
}

export function assertSame(invariant: Invariant, what: string, shown: unknown, right: unknown): void {
  const [got, wanted] = [JSON.stringify(shown), JSON.stringify(right)];
  if (got !== wanted) throw new Violation(invariant, `${what}: ${got}, but it should be ${wanted}.`);
}
