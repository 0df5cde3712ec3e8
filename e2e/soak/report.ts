import { MAX_GROWTH } from './memory';
import type { Channel } from './messages';
import type { Findings } from './soak';

const listed = (counts: Map<string, number>) =>
  [...counts].map(([name, count]) => `${name}: ${count}`).join('; ');

function tally(names: string[]): string {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return listed(counts);
}

const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;

export function report({ faults, carrier, mailServer, shown, breaches, memory, failures }: Findings) {
  const checks = [
    ...Object.entries(breaches).map(([name, [first, ...others]]) => ({
      holds: !first,
      line: first
        ? `${name}: ${others.length + 1}, such as "${first.body}" by ${first.channel}`
        : `${name}: 0`,
    })),
    ...memory.map(({ name, early, late }) => ({
      holds: late / early <= MAX_GROWTH,
      line: `Memory of ${name}: ${(late / early).toFixed(2)}× (${megabytes(early)}, then ${megabytes(late)}; at most ${MAX_GROWTH}×)`,
    })),
    ...failures.map((line) => ({ holds: false, line })),
  ];
  const statuses = (on: Channel) =>
    tally(shown.filter(({ channel }) => channel === on).map(({ status }) => status));
  const lines = [
    `Faults   ${tally(faults.map(({ name }) => name))}`,
    `Carrier  took: ${carrier.log.length}; left in doubt for good: ${carrier.inDoubt.size}; ${listed(carrier.mishaps)}`,
    `SMTP     took: ${mailServer.log.length}; ${listed(mailServer.mishaps)}`,
    `Texts    ${statuses('sms')}`,
    `Calls    ${statuses('voice')}`,
    `Mails    ${statuses('email')}`,
    ...checks.map(({ holds, line }) => `${holds ? 'ok      ' : 'FAILED  '} ${line}`),
  ];
  return { text: lines.join('\n'), hasPassed: checks.every(({ holds }) => holds) };
}
