import { setTimeout as pause } from 'node:timers/promises';
import { query } from '../crashes/installation';
import { findDemoPort } from '../support/free-ports';
import { seededChance } from './chance';
import { type Addresses, type Cluster, startCluster } from './cluster';
import { CARRIER_SHARE, numberAt, openCommunities, ROUNDS } from './communities';
import { compare } from './compare';
import { planFaults } from './faults';
import { startFaultyCarrier } from './faulty-carrier';
import { startFaultyMailServer } from './faulty-mail-server';
import { watchMemory } from './memory';
import { createPatientClient } from './patient-client';

/** A message in doubt waits a minute, and may then meet more trouble. */
const SETTLE_WITHIN_MS = 300_000;
/** The longest that a mail is in hand here: a slow answer, on a busy machine. */
const IN_HAND_MS = 4000;
const UNTRACEABLE_NUMBERS = 10;
/** The accounts take turns to broadcast, this many messages ahead of the carrier, so that there is always a queue. */
const QUEUED_AHEAD = 1000;

export type SoakOptions = Pick<Addresses, 'databaseUrl' | 'databaseControl'> & {
  deliveries: number;
  seed: string;
  tell(news: string): void;
  /** Is given the way to read all that the processes have logged. */
  onStart(output: () => string): void;
};

interface OpenRow {
  id: string;
  channel: string;
  destination: string;
  status: string;
  claimed_at: Date | null;
  check_at: Date | null;
}

/** Only says when to look, and when a mail was in hand: what is judged comes from the API. */
async function waitUntilSettled(databaseUrl: string, untraceable: Set<string>): Promise<OpenRow[]> {
  const open = `select id, channel, destination, status, claimed_at, check_at from delivery
    where status in ('Queued', 'Held', 'Sending', 'Unknown')`;
  const isSettled = ({ destination, status, check_at }: OpenRow) =>
    status === 'Unknown' && (!check_at || untraceable.has(`+1${destination}`));
  for (const deadline = Date.now() + SETTLE_WITHIN_MS; ; await pause(3000)) {
    const rows = (await query(databaseUrl, 'set role hearthline_installation', open)) as OpenRow[];
    if (rows.every(isSettled) || Date.now() > deadline) return rows;
  }
}

function interruptedMails(rows: OpenRow[], outages: Cluster['outages']): Set<string> {
  const wasInHand = (claimedAt: number) =>
    outages.some(({ from, until }) => claimedAt >= from - IN_HAND_MS && claimedAt <= until);
  const mails = rows.filter(
    ({ channel, claimed_at }) => channel === 'Email' && wasInHand(Number(claimed_at)),
  );
  return new Set(mails.map(({ id }) => id));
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
  const mailServer = await startFaultyMailServer(chance);
  const cluster = await startCluster({
    ...database,
    webUrls,
    carrierUrl: carrier.url,
    smtpUrl: mailServer.url,
  });
  onStart(cluster.output);
  const call = createPatientClient(webUrls);
  const communities = await openCommunities(call, deliveries);

  /** Mail is left out of the count, since a kill may keep one from ever being tried. */
  async function reach(share: number) {
    while (carrier.orderCount() < share * CARRIER_SHARE * deliveries) {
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
  const faults = planFaults(chance, cluster, { carrier, mailServer }, call, webUrls);

  async function play() {
    for (const step of [...broadcasts, ...faults].sort((one, other) => one.at - other.at)) {
      await reach(step.at);
      if ('name' in step) tell(`${carrier.orderCount()} ordered: ${step.name}`);
      await step.run();
    }
    await posting;
  }
  const [memory] = await Promise.all([watchMemory(cluster.longLived, reach), play()]);
  tell('waiting for the messages in doubt');
  const open = await waitUntilSettled(database.databaseUrl, untraceable);

  tell('reading the results');
  const shown = [];
  for (const community of communities) shown.push(...(await community.shown()));
  const failures = [...cluster.deaths];
  for (const member of cluster.members)
    if ((await member.stop()) !== 0) failures.push(`${member.name} did not stop cleanly on SIGTERM.`);

  const intended = communities.flatMap((community) => rounds.flatMap(community.intended));
  const breaches = compare({
    intended,
    log: [...carrier.log, ...mailServer.log],
    shown,
    inDoubt: carrier.inDoubt,
    unanswered: mailServer.unanswered,
    interrupted: interruptedMails(open, cluster.outages),
  });
  return { faults, carrier, mailServer, shown, breaches, memory, failures };
}
export type Findings = Awaited<ReturnType<typeof soak>>;
