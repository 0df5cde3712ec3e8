import { readFileSync, writeFileSync } from 'node:fs';

/**
 * What a record promises and `present` lacks. A line of the record is a thing, a tab, and its parts.
 * With RECORD_RELEASE set, what is new is added to it. Nothing is ever taken out.
 */
export function missingFromRecord(file: string, present: Record<string, string[]>): string[] {
  const lines = readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const promised = new Map(
    lines.map(([thing = '', parts = '']) => [thing, parts.split(' ').filter(Boolean)]),
  );
  if (process.env.RECORD_RELEASE) {
    for (const [thing, parts] of Object.entries(present))
      promised.set(thing, [...new Set([...(promised.get(thing) ?? []), ...parts])].sort());
    writeFileSync(
      file,
      [...promised]
        .map(([thing, parts]) => `${thing}\t${parts.join(' ')}\n`)
        .sort()
        .join(''),
    );
  }
  if (promised.size === 0) throw new Error(`${file} promises nothing.`);
  return [...promised].flatMap(([thing, parts]) =>
    present[thing]
      ? parts.filter((part) => !present[thing]?.includes(part)).map((part) => `${thing}: ${part}`)
      : [thing],
  );
}
