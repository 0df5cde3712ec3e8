/**
 * From the request for an emergency to its first text at the carrier, for 30,000 people against 500. Each send is
 * cancelled after that text. For a quick look: `large-emergency.ts PEOPLE [ENGINE]`.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { judge, median, withSpread } from './support/figures';
import type { Community } from './support/sending-community';
import { enginesOf, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const LARGE = Number(process.argv[2] ?? 30_000);
const SMALL = 500;
const ROUNDS = 3;
/** A short time varies more, so the small side is the median of several. */
const SMALL_TRIES = 3;
const STORED_WITHIN_MS = 300_000;

const carrier = await startTimedCarrier(50);
let emergencies = 0;

async function startEmergency({ send }: Community) {
  // So that each starts on an idle channel.
  await pause(500);
  const label = `Fire-${(emergencies += 1)}`;
  const sent = await send(label, { IsEmergency: true });
  const [arrivedAt = NaN] = await carrier.timesOf(label, 1);
  return { ...sent, wait: arrivedAt - sent.askedAt };
}

async function timeFirstText(community: Community): Promise<number> {
  const { wait, cancel } = await startEmergency(community);
  await cancel();
  await carrier.settled();
  return wait;
}

/** Until the results count a text and a call for everybody. Asking slows the server, so this is a send of its own. */
async function timeStoring(community: Community): Promise<number> {
  const { askedAt, resultsPath, cancel } = await startEmergency(community);
  for (; performance.now() - askedAt < STORED_WITHIN_MS; await pause(500)) {
    const channels: Record<string, unknown>[] = await community.api.get(`${resultsPath}/summary`);
    const counts = channels
      .filter(({ Channel }) => Channel !== 'Email')
      .flatMap((channel) => Object.values(channel).filter((value) => typeof value === 'number'));
    if (counts.reduce((sum, count) => sum + count, 0) < 2 * LARGE) continue;
    const storedAt = performance.now();
    await cancel();
    await carrier.settled();
    return storedAt - askedAt;
  }
  throw new Error('The results never counted everybody.');
}

try {
  for (const engine of enginesOf(process.argv[3])) {
    const small = await startInstallation(engine, carrier, { people: SMALL, perSecond: 20 });
    try {
      const large = await small.addCommunity(LARGE);
      // Cold code would slow the small side, which goes first.
      await timeFirstText(small);
      const rounds: { few: number; many: number; ratio: number }[] = [];
      while (rounds.length < ROUNDS) {
        const tries = [];
        while (tries.length < SMALL_TRIES) tries.push(await timeFirstText(small));
        const [few, many] = [median(tries), await timeFirstText(large)];
        rounds.push({ few, many, ratio: many / few });
      }
      const all = (figure: keyof (typeof rounds)[number]) => rounds.map((round) => round[figure]);
      judge(`The first text to ${LARGE} against ${SMALL}, ${engine}`, all('ratio'), { atMost: 2 });
      console.log(`  ${withSpread(all('many'), ' ms', 0)} against ${withSpread(all('few'), ' ms', 0)}.`);
      console.log(`  All rows were stored within ${((await timeStoring(large)) / 1000).toFixed(1)} s.`);
    } finally {
      await small.remove();
    }
  }
} finally {
  carrier.close();
}
