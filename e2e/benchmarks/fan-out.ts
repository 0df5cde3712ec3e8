/**
 * An unpaced broadcast against a bare Twilio SDK loop, and the API's speed meanwhile. Hearthline is timed from the
 * request to the last text, and takes two status callbacks for each; the loop takes none. For a quick look:
 * `fan-out.ts TEXTS [ENGINE]`.
 */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { judge, percentile, withSpread } from './support/figures';
import { ENGINES, type Installation, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const TEXTS = Number(process.argv[2] ?? 10_000);
/** The loop keeps nothing, so its rate does not depend on how many it sends. */
const BARE_TEXTS = Math.min(TEXTS, 1000);
const ROUNDS = 2;
const TARGETS = { PostgreSQL: 0.5, embedded: 0.25 };
const READ_EVERY_MS = 500;

const carrier = await startTimedCarrier(100);
const concurrencyOf = (label: string) => Math.max(...carrier.arrivals(label).map(({ open }) => open));

async function bareRate(label: string): Promise<number> {
  const loop = [join(import.meta.dirname, 'support/bare-loop.ts'), carrier.url, label, String(BARE_TEXTS)];
  await promisify(execFile)(process.execPath, [...process.execArgv, ...loop]);
  const times = await carrier.timesOf(label, BARE_TEXTS);
  // The first texts leave together at time zero, so they are no part of a rate.
  return (1000 * (BARE_TEXTS - concurrencyOf(label))) / (Math.max(...times) - Math.min(...times));
}

/** Reads as staff would, on a fixed beat, so that a slow answer does not thin out the samples. */
async function timeReads({ api }: Installation, paths: string[], goesOn: () => boolean): Promise<number[]> {
  const reads: Promise<number>[] = [];
  for (; goesOn(); await pause(READ_EVERY_MS)) {
    const start = performance.now();
    reads.push(api.get(paths[reads.length % paths.length] ?? '').then(() => performance.now() - start));
  }
  return Promise.all(reads);
}

async function fanOut(installation: Installation, label: string) {
  const { askedAt, resultsPath } = await installation.send(label);
  const paths = [
    '/api/v2/Profiles',
    '/api/v2/Inbox/smsConversations',
    '/api/v2/event',
    `${resultsPath}/summary`,
  ];
  let isSending = true;
  const [times, reads] = await Promise.all([
    carrier.timesOf(label, TEXTS).finally(() => (isSending = false)),
    timeReads(installation, paths, () => isSending),
  ]);
  await carrier.settled();
  const rows: { Status: string }[] = await installation.api.get(`${resultsPath}/sms`);
  const delivered = rows.filter(({ Status }) => Status === 'Delivered').length;
  if (delivered !== TEXTS) throw new Error(`The results show ${delivered} of ${TEXTS} texts as delivered.`);
  return { rate: (1000 * TEXTS) / (Math.max(...times) - askedAt), reads };
}

try {
  for (const engine of ENGINES.filter((one) => one === (process.argv[3] ?? one))) {
    const installation = await startInstallation(engine, carrier, { people: TEXTS, perSecond: 1_000_000 });
    try {
      const bare = [await bareRate(`Bare-${engine}`)];
      const rounds = [];
      for (let round = 0; round < ROUNDS; round++) {
        const label = `${engine}-${round}`;
        const { rate, reads } = await fanOut(installation, label);
        bare.push(await bareRate(`Bare-${label}`));
        if (concurrencyOf(label) !== concurrencyOf(`Bare-${label}`))
          throw new Error(`Hearthline used ${concurrencyOf(label)} connections, and the bare loop did not.`);
        rounds.push({ rate, reads, ratio: rate / Math.max(...bare.slice(-2)) });
      }
      const rates = rounds.map(({ rate }) => rate);
      console.log(`Texts a second: ${withSpread(rates, '', 0)}. The bare loop: ${withSpread(bare, '', 0)}.`);
      judge(
        `Fan-out of ${TEXTS} texts, ${engine}`,
        rounds.map(({ ratio }) => ratio),
        { atLeast: TARGETS[engine] },
      );
      const slowest = rounds.map(({ reads }) => percentile(reads, 0.95));
      console.log(`The API's 95th percentile meanwhile: ${withSpread(slowest, ' ms', 0)}`);
    } finally {
      await installation.remove();
    }
  }
} finally {
  carrier.close();
}
