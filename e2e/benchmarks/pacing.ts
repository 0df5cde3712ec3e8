/** The rate at which paced texts reach the carrier, against SMS_PER_SECOND, with status callbacks played. */
import { setTimeout as pause } from 'node:timers/promises';
import { judge, withSpread } from './support/figures';
import { startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const PER_SECOND = 100;
const TEXTS = 1000;
const ROUNDS = 3;

/** For each text after the first, the rate from the first up to it, as a share of the configured one. */
const ratesSoFar = ([first = 0, ...later]: number[]) =>
  later.map((time, at) => (1000 * (at + 1)) / (time - first) / PER_SECOND);

const busiestSecond = (times: number[]) =>
  Math.max(...times.map((start) => times.filter((time) => time >= start && time < start + 1000).length));

const carrier = await startTimedCarrier(100);
const installation = await startInstallation('PostgreSQL', carrier, { people: TEXTS, perSecond: PER_SECOND });
try {
  for (const workers of ['one worker', 'two workers']) {
    if (workers === 'two workers') await installation.addWorker();
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const label = `${workers.slice(0, 3)}-${round}`;
      await installation.send(label);
      rounds.push(await carrier.timesOf(label, TEXTS));
      await carrier.settled();
      // So that each round starts on an idle channel.
      await pause(1000);
    }
    const rates = rounds.map(ratesSoFar);
    judge(
      `Paced at ${PER_SECOND} a second, ${workers}`,
      rates.map((soFar) => soFar.at(-1) ?? 0),
      { atLeast: 0.98 },
    );
    const highest = Math.max(...rates.flat());
    console.log(
      `  Highest rate from the first text to any other: ${highest.toFixed(3)}×, at most 1×: ${highest <= 1 ? 'holds' : 'MISSED'}`,
    );
    if (highest > 1) process.exitCode = 1;
    console.log(`  Busiest single second: ${withSpread(rounds.map(busiestSecond), ' texts', 0)}`);
  }
} finally {
  await installation.remove();
  carrier.close();
}
