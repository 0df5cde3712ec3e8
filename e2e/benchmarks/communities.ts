/**
 * Communities with their own numbers texting at once, against one alone, and the forecast's time against the real one
 * while other accounts send. For one part: `communities.ts together|forecast [ENGINE]`.
 */
import { judge, withSpread } from './support/figures';
import { callOf, textOf } from './support/sample-texts';
import type { Community } from './support/sending-community';
import { type Engine, enginesOf, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const PER_SECOND = 10;
const TOGETHER = { people: 50, crowds: [2, 10], rounds: 3 };
/** One neighbor's send ends before ours and the other's after it, so our share of a shared rate changes on the way. */
const FORECAST = { people: 100, shorter: 50, longer: 400, rounds: 2 };
/** Less than three numbers could send, and more than two. */
const SHARED_RATE = '25';

const carrier = await startTimedCarrier(50);
let sends = 0;
const nextLabel = () => `Notice-${(sends += 1)}`;

/** From the requests until the last community's last text. */
async function timeTogether(communities: Community[]): Promise<number> {
  const start = performance.now();
  const times = await Promise.all(
    communities.map(async ({ send, line }) => {
      const label = nextLabel();
      await send(label);
      const own = await carrier.timesOf(label, TOGETHER.people);
      if (carrier.arrivals(label).some(({ from }) => from !== `+1${line}`))
        throw new Error("A text left from another community's number.");
      return own;
    }),
  );
  await carrier.settled();
  return Math.max(...times.flat()) - start;
}

async function compareTogether(engine: Engine) {
  const { people, crowds, rounds } = TOGETHER;
  const installation = await startInstallation(engine, carrier, { people, perSecond: PER_SECOND });
  try {
    const all: Community[] = [installation];
    while (all.length < Math.max(...crowds)) all.push(await installation.addCommunity(people));
    const alone = [];
    const ratios = new Map<number, number[]>(crowds.map((crowd) => [crowd, []]));
    while (alone.length < rounds) {
      const one = await timeTogether([installation]);
      alone.push(one);
      for (const [crowd, own] of ratios) own.push((await timeTogether(all.slice(0, crowd))) / one);
    }
    console.log(`One community alone: ${withSpread(alone, ' ms', 0)}`);
    for (const [crowd, own] of ratios) judge(`${crowd} communities at once, ${engine}`, own, { atMost: 1.2 });
  } finally {
    await installation.remove();
  }
}

const CHANNELS = {
  texts: { contentOf: textOf, provider: carrier },
  calls: { contentOf: callOf, provider: carrier.calls },
};
type Channel = keyof typeof CHANNELS;

async function forecastAgainstReal(channel: Channel, ours: Community, shorter: Community, longer: Community) {
  const { contentOf, provider } = CHANNELS[channel];
  const [label, shortLabel, longLabel] = [nextLabel(), nextLabel(), nextLabel()];
  const long = await longer.send(longLabel, contentOf(longLabel));
  await shorter.send(shortLabel, contentOf(shortLabel));
  await Promise.all([provider.timesOf(longLabel, 1), provider.timesOf(shortLabel, 1)]);

  const { Seconds } = await ours.forecast(label, contentOf(label));
  const { askedAt } = await ours.send(label, contentOf(label));
  const real = (Math.max(...(await provider.timesOf(label, FORECAST.people))) - askedAt) / 1000;
  await long.cancel();
  await provider.timesOf(shortLabel, FORECAST.shorter);
  await carrier.settled();
  return { real, ratio: Seconds / real };
}

async function compareForecasts(
  engine: Engine,
  cases: Record<string, Channel>,
  settings: Record<string, string>,
) {
  const options = { people: FORECAST.people, perSecond: PER_SECOND, settings };
  const ours = await startInstallation(engine, carrier, options);
  try {
    const shorter = await ours.addCommunity(FORECAST.shorter);
    const longer = await ours.addCommunity(FORECAST.longer);
    for (const [what, channel] of Object.entries(cases)) {
      const rounds = [];
      while (rounds.length < FORECAST.rounds)
        rounds.push(await forecastAgainstReal(channel, ours, shorter, longer));
      const [ratios, reals] = [rounds.map(({ ratio }) => ratio), rounds.map(({ real }) => real)];
      judge(`The forecast of ${what}, ${engine}`, ratios, { atLeast: 0.8, atMost: 1.2 });
      console.log(`  The send took ${withSpread(reals, ' s', 1)}.`);
    }
  } finally {
    await ours.remove();
  }
}

const [part, asked] = process.argv.slice(2);
try {
  if (part && !['together', 'forecast'].includes(part))
    throw new Error('The part must be together or forecast.');
  const engines = enginesOf(asked);
  if (part !== 'forecast') for (const engine of engines) await compareTogether(engine);
  // The rates decide these times, so one engine tells as much as two.
  for (const engine of part === 'together' ? [] : engines.slice(0, 1)) {
    await compareForecasts(engine, { texts: 'texts', calls: 'calls' }, { CALLS_PER_SECOND: SHARED_RATE });
    await compareForecasts(engine, { 'texts under a total': 'texts' }, { SMS_PER_SECOND_TOTAL: SHARED_RATE });
  }
} finally {
  carrier.close();
}
