import { MAX_GROWTH } from './memory';
import type { Findings } from './soak';

const listed = (counts: Map<string, number>) =>
  [...counts].map(([name, count]) => `${name}: ${count}`).join('; ');

function tally(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed(counts);
}

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export function report({ faults, mishaps, taken, inDoubt, shown, breaches, memory, failures }: Findings) {
  const checks = [
    ...Object.entries(breaches).map(([name, texts]) => ({
      holds: texts.length === 0,
      line: `${name}: ${texts.length}${texts[0] ? `, such as "${texts[0].body}"` : ''}`,
    })),
    ...memory.map(({ name, early, late }) => ({
      holds: late / early <= MAX_GROWTH,
      line: `Memory of ${name}: ${(late / early).toFixed(2)}× (${megabytes(early)}, then ${megabytes(late)}; at most ${MAX_GROWTH}×)`,
    })),
    ...failures.map((line) => ({ holds: false, line })),
  ];
  const lines = [
    `Faults   ${tally(faults.map(({ name }) => name))}`,
    `Carrier  took: ${taken}; left in doubt for good: ${inDoubt}; ${listed(mishaps)}`,
    `Portal   ${tally(shown.map(({ status }) => status))}`,
    ...checks.map(({ holds, line }) => `${holds ? 'ok      ' : 'FAILED  '} ${line}`),
  ];
  return { text: lines.join('\n'), hasPassed: checks.every(({ holds }) => holds) };
}
