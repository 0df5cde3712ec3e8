export const SENDER = '8025550100';

/** Ten thousand different numbers, all in the range that is kept for fiction. */
export const numberOf = (at: number) =>
  `${200 + 2 * Math.floor(at / 100)}55501${String(at % 100).padStart(2, '0')}`;

/** One segment. The carrier tells sends apart by the first word. */
export const wordsOf = (label: string, name: string) =>
  `${label} Hello ${name}, the road to Oak House is closed today. Please use the north gate when you visit.`;
