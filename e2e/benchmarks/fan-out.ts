/**
 * An unpaced broadcast on each channel against a bare loop over the Twilio SDK or nodemailer, and the API's speed
 * meanwhile. Hearthline is timed from the request to the last message, and takes two status callbacks for a text and one
 * for a call; the loop takes none. PostgreSQL has `fsync` on. For a part of it:
 * `fan-out.ts MESSAGES [ENGINE [texts|calls|mails]]`.
 */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { judge, percentile, withSpread } from './support/figures';
import { withFsync } from './support/postgres-server';
import { callOf, mailOf, textOf } from './support/sample-texts';
import { type Engine, enginesOf, type Installation, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';
import { startTimedMailServer } from './support/timed-mail-server';

const [size = '2000', askedEngine, askedChannel] = process.argv.slice(2);
const MESSAGES = Number(size);
/** The loop keeps nothing, so its rate does not depend on how many it sends. */
const BARE_MESSAGES = Math.min(MESSAGES, 400);
/** As many as one worker has to Twilio. */
const CONNECTIONS = 20;
const ROUNDS = { PostgreSQL: 3, embedded: 2 };
const TARGETS = { PostgreSQL: 0.9, embedded: 0.25 };
const ANSWER_AFTER_MS = 100;
const READ_EVERY_MS = 500;
const RECORDED_WITHIN_MS = 30_000;

const carrier = await startTimedCarrier(ANSWER_AFTER_MS);
const mailServer = await startTimedMailServer(ANSWER_AFTER_MS);
const CHANNELS = [
  { name: 'texts', provider: carrier, contentOf: textOf, results: 'sms', outcome: 'Delivered' },
  {
    name: 'calls',
    provider: { ...carrier.calls, url: carrier.url },
    contentOf: callOf,
    results: 'voice',
    outcome: 'Answered',
  },
  { name: 'mails', provider: mailServer, contentOf: mailOf, results: 'email', outcome: 'Sent' },
].filter(({ name }) => name === (askedChannel ?? name));
type Channel = (typeof CHANNELS)[number];

const concurrencyOf = ({ provider }: Channel, label: string) =>
  Math.max(...provider.arrivals(label).map(({ open }) => open));

async function bareRate(channel: Channel, label: string): Promise<number> {
  const loop = join(import.meta.dirname, 'support/bare-loop.ts');
  const words = [channel.name, channel.provider.url, label, BARE_MESSAGES, CONNECTIONS].map(String);
  await promisify(execFile)(process.execPath, [...process.execArgv, loop, ...words]);
  const times = await channel.provider.timesOf(label, BARE_MESSAGES);
  if (concurrencyOf(channel, label) < CONNECTIONS / 2)
    throw new Error('The bare loop left its connections idle.');
  // The first messages leave together at time zero, so they are no part of a rate.
  return (1000 * (BARE_MESSAGES - CONNECTIONS)) / (Math.max(...times) - Math.min(...times));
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

/** The last answers are still on their way when the last message arrives. */
async function expectRecorded(
  { api }: Installation,
  { name, results, outcome }: Channel,
  resultsPath: string,
) {
  await carrier.settled();
  for (const start = Date.now(); ; await pause(READ_EVERY_MS)) {
    const rows: { Status: string }[] = await api.get(`${resultsPath}/${results}`);
    const count = rows.filter(({ Status }) => Status === outcome).length;
    if (count === MESSAGES) return;
    if (Date.now() - start > RECORDED_WITHIN_MS)
      throw new Error(`The results show ${count} of ${MESSAGES} ${name} as ${outcome}.`);
  }
}

async function fanOut(installation: Installation, channel: Channel, label: string) {
  const { askedAt, resultsPath } = await installation.send(label, channel.contentOf(label));
  const paths = [
    '/api/v2/Profiles',
    '/api/v2/Inbox/smsConversations',
    '/api/v2/event',
    `${resultsPath}/summary`,
  ];
  let isSending = true;
  const [times, reads] = await Promise.all([
    channel.provider.timesOf(label, MESSAGES).finally(() => (isSending = false)),
    timeReads(installation, paths, () => isSending),
  ]);
  await expectRecorded(installation, channel, resultsPath);
  if (concurrencyOf(channel, label) > CONNECTIONS)
    throw new Error(
      `Hearthline used ${concurrencyOf(channel, label)} connections, and the loop ${CONNECTIONS}.`,
    );
  return { rate: (1000 * MESSAGES) / (Math.max(...times) - askedAt), reads };
}

async function compare(installation: Installation, engine: Engine, channel: Channel) {
  const bare = [await bareRate(channel, `Bare-${engine}`)];
  const rounds: { rate: number; slowest: number; ratio: number }[] = [];
  while (rounds.length < ROUNDS[engine]) {
    const label = `${engine}-${rounds.length}`;
    const { rate, reads } = await fanOut(installation, channel, label);
    bare.push(await bareRate(channel, `Bare-${label}`));
    rounds.push({ rate, slowest: percentile(reads, 0.95), ratio: rate / Math.max(...bare.slice(-2)) });
  }
  const all = (figure: keyof (typeof rounds)[number]) => rounds.map((round) => round[figure]);
  judge(`Fan-out of ${MESSAGES} ${channel.name}, ${engine}`, all('ratio'), { atLeast: TARGETS[engine] });
  console.log(`  A second: ${withSpread(all('rate'), '', 0)}. The bare loop: ${withSpread(bare, '', 0)}.`);
  console.log(`  The API's 95th percentile meanwhile: ${withSpread(all('slowest'), ' ms', 0)}`);
}

async function measure(engine: Engine) {
  const installation = await startInstallation(engine, carrier, {
    people: MESSAGES,
    perSecond: 1_000_000,
    mailServer,
    settings: { SMTP_CONNECTIONS: String(CONNECTIONS) },
  });
  try {
    for (const channel of CHANNELS) await compare(installation, engine, channel);
  } finally {
    await installation.remove();
  }
}

try {
  if (CHANNELS.length === 0) throw new Error('The channel must be texts, calls or mails.');
  for (const engine of enginesOf(askedEngine))
    await (engine === 'PostgreSQL' ? withFsync(() => measure(engine)) : measure(engine));
} finally {
  carrier.close();
  mailServer.close();
}
