/**
 * From the request for an emergency until everyone has had a first text or call, against people ÷ (text rate + call
 * rate). Everybody has a mobile, and the text is one segment. For a quick look: `first-contact.ts PEOPLE [ENGINE]`.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { judge, withSpread } from './support/figures';
import { enginesOf, type Installation, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const PEOPLE = Number(process.argv[2] ?? 500);
const ROUNDS = 3;
const PATIENCE_MS = 120_000;
const RATES = [
  { texts: 50, calls: 50 },
  { texts: 80, calls: 20 },
  { texts: 20, calls: 80 },
];

const carrier = await startTimedCarrier(50);
let emergencies = 0;

/** When each person first heard, by either channel. */
function firstContacts(label: string): number[] {
  const first = new Map<string, number>();
  for (const { to, at } of [...carrier.arrivals(label), ...carrier.calls.arrivals(label)])
    first.set(to, Math.min(at, first.get(to) ?? Infinity));
  return [...first.values()];
}

async function timeEmergency({ send }: Installation): Promise<number> {
  const label = `Fire-${(emergencies += 1)}`;
  const { askedAt, cancel } = await send(label, { IsEmergency: true });
  while (firstContacts(label).length < PEOPLE) {
    if (performance.now() - askedAt > PATIENCE_MS)
      throw new Error(`Only ${firstContacts(label).length} of ${PEOPLE} people heard.`);
    await pause(50);
  }
  await cancel();
  await carrier.settled();
  return Math.max(...firstContacts(label)) - askedAt;
}

try {
  for (const engine of enginesOf(process.argv[3])) {
    for (const { texts, calls } of RATES) {
      const installation = await startInstallation(engine, carrier, {
        people: PEOPLE,
        perSecond: texts,
        settings: { CALLS_PER_SECOND: String(calls) },
      });
      try {
        const { Segments } = await installation.forecast('Fire-100', { IsEmergency: true });
        if (Segments !== PEOPLE) throw new Error(`${PEOPLE} people would get ${Segments} segments.`);
        const times = [];
        while (times.length < ROUNDS) times.push(await timeEmergency(installation));
        const best = (1000 * PEOPLE) / (texts + calls);
        judge(
          `First contact with ${PEOPLE} at ${texts} texts and ${calls} calls a second, ${engine}`,
          times.map((time) => time / best),
          { atMost: 1.15 },
        );
        console.log(`  ${withSpread(times, ' ms', 0)}, where the rates allow ${best} ms.`);
      } finally {
        await installation.remove();
      }
    }
  }
} finally {
  carrier.close();
}
