export function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (sorted.length - 1) * share;
  const [below, above] = [sorted[Math.floor(at)], sorted[Math.ceil(at)]];
  if (below === undefined || above === undefined) throw new Error('Nothing was measured.');
  return below + (above - below) * (at % 1);
}

export const median = (values: number[]) => percentile(values, 0.5);

/** The median, then the least and the greatest: "1.08× (1.02 to 1.15, 5 rounds)". */
export function withSpread(values: number[], unit: string, digits = 2): string {
  const [middle, least, most] = [0.5, 0, 1].map((share) => percentile(values, share).toFixed(digits));
  return `${middle}${unit} (${least} to ${most}, ${values.length} rounds)`;
}

/** Prints one ratio for each round as a figure, and fails the script when their median misses the target. */
export function judge(what: string, ratios: number[], { atLeast = 0, atMost = Infinity }): void {
  const holds = median(ratios) >= atLeast && median(ratios) <= atMost;
  const target = [atLeast > 0 && `at least ${atLeast}×`, atMost < Infinity && `at most ${atMost}×`];
  console.log(
    `${what}: ${withSpread(ratios, '×')}, ${target.filter(Boolean).join(' and ')}: ${holds ? 'holds' : 'MISSED'}`,
  );
  if (!holds) process.exitCode = 1;
}
