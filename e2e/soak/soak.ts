import { setTimeout as pause } from 'node:timers/promises';
import { query } from '../crashes/installation';
import { findDemoPort } from '../support/free-ports';
import { startSilentProviders } from '../support/silent-providers';
import { seededChance } from './chance';
import { type Addresses, startCluster } from './cluster';
import { numberAt, openCommunities, ROUNDS } from './communities';
import { compare } from './compare';
import { planFaults } from './faults';
import { startFaultyCarrier } from './faulty-carrier';
import { watchMemory } from './memory';
import { createPatientClient } from './patient-client';

/** A text in doubt waits a minute, and may then meet more trouble. */
const SETTLE_WITHIN_MS = 300_000;
const UNTRACEABLE_NUMBERS = 10;
/** The accounts take turns to broadcast, this many texts ahead of the carrier, so that there is always a queue. */
const QUEUED_AHEAD = 1000;

export type SoakOptions = Pick<Addresses, 'databaseUrl' | 'databaseControl'> & {
  deliveries: number;
  seed: string;
  tell(news: string): void;
  /** Is given the way to read all that the processes have logged. */
  onStart(output: () => string): void;
};

/** Only says when to look: what is judged comes from the API. */
async function waitUntilSettled(databaseUrl: string, untraceable: Set<string>) {
  const open = `select destination, status from delivery where status in ('Queued', 'Held', 'Sending', 'Unknown')`;
  for (const deadline = Date.now() + SETTLE_WITHIN_MS; Date.now() < deadline; await pause(3000)) {
    const rows = (await query(databaseUrl, 'set role hearthline_installation', open)) as Record<
      string,
      string
    >[];
    if (rows.every(({ destination, status }) => status === 'Unknown' && untraceable.has(`+1${destination}`)))
      return;
  }
}

export async function soak({ deliveries, seed, tell, onStart, ...database }: SoakOptions) {
  const chance = seededChance(seed);
  const port = await findDemoPort();
  const webUrls = [port, port + 1].map((one) => `http://127.0.0.1:${one}`);
  const untraceable = new Set(
    Array.from({ length: UNTRACEABLE_NUMBERS }, (_, n) =>
      numberAt(Math.floor((chance('untraceable', n) * 0.9 * deliveries) / ROUNDS)),
    ),
  );
  const carrier = await startFaultyCarrier(chance, webUrls, untraceable);
  const smtpUrl = (await startSilentProviders()).env.SMTP_URL;
  const cluster = await startCluster({ ...database, webUrls, carrierUrl: carrier.url, smtpUrl });
  onStart(cluster.output);
  const call = createPatientClient(webUrls);
  const communities = await openCommunities(call, deliveries);

  async function reach(share: number) {
    while (carrier.orderCount() < share * deliveries) {
      if (cluster.deaths.length > 0) throw new Error(cluster.deaths.join('\n'));
      await pause(50);
    }
  }

  const rounds = Array.from({ length: ROUNDS }, (_, round) => round);
  let posting = Promise.resolve();
  const broadcasts = rounds
    .flatMap((round) => communities.map((community) => () => community.broadcast(round)))
    .map((broadcast, index, all) => ({
      at: index / all.length - QUEUED_AHEAD / deliveries,
      // It is not waited for, so that the next fault may strike while it is posted.
      run: async () => void (posting = posting.then(broadcast)),
    }));
  const faults = planFaults(chance, cluster, carrier, call, webUrls);

  async function play() {
    for (const step of [...broadcasts, ...faults].sort((one, other) => one.at - other.at)) {
      await reach(step.at);
      if ('name' in step) tell(`${carrier.orderCount()} ordered: ${step.name}`);
      await step.run();
    }
    await posting;
  }
  const [memory] = await Promise.all([watchMemory(cluster.longLived, reach), play()]);
  tell('waiting for the texts in doubt');
  await waitUntilSettled(database.databaseUrl, untraceable);

  tell('reading the results');
  const shown = [];
  for (const community of communities) shown.push(...(await community.shown()));
  const failures = [...cluster.deaths];
  for (const member of cluster.members)
    if ((await member.stop()) !== 0) failures.push(`${member.name} did not stop cleanly on SIGTERM.`);

  const intended = communities.flatMap((community) => rounds.flatMap(community.intended));
  const { log, inDoubt, mishaps } = carrier;
  const breaches = compare({ intended, log, shown, inDoubt });
  return { faults, mishaps, taken: log.length, inDoubt: inDoubt.size, shown, breaches, memory, failures };
}
export type Findings = Awaited<ReturnType<typeof soak>>;
