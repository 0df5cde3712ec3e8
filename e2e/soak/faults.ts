import { variantOf } from '../support/variants';
import type { Chance } from './chance';
import type { Cluster } from './cluster';
import type { FaultyCarrier } from './faulty-carrier';
import type { FaultyMailServer } from './faulty-mail-server';
import type { Client } from './patient-client';

interface Step {
  /** The share of all texts and calls that the carrier has been asked to send by then. */
  at: number;
  name: string;
  run(): Promise<void>;
}

async function promoteRemote(call: Client, webUrls: string[]) {
  const [Name, Version] = ['inbox', '2.0.0'];
  await call('/api/v2/releases/artifacts', variantOf(Name, Version, {}));
  await call('/api/v2/releases/channels/production/promote', { Name, Version });
  for (const url of webUrls) {
    const { remotes } = await (await fetch(`${url}/release.json`)).json();
    if (remotes[Name]?.version !== Version) throw new Error(`${url} does not serve the promoted remote.`);
  }
}

export function planFaults(
  chance: Chance,
  cluster: Cluster,
  { carrier, mailServer }: { carrier: FaultyCarrier; mailServer: FaultyMailServer },
  call: Client,
  webUrls: string[],
): Step[] {
  const { steadyWorker, unluckyWorker, restartDatabase } = cluster;
  const sometime = (name: string, run: Step['run'], times = 1): Step[] =>
    Array.from({ length: times }, (_, n) => ({
      name,
      run,
      at: 0.05 + (0.85 * (n + chance(name, n))) / times,
    }));

  return [
    {
      // Early, so that the first worker then lives long enough for its memory to tell.
      at: 0.02,
      name: 'both workers killed',
      run: async () =>
        void (await Promise.all([steadyWorker.killAndRestart(), unluckyWorker.killAndRestart()])),
    },
    ...sometime('worker killed', unluckyWorker.killAndRestart, 5),
    ...sometime('database crashed', () => restartDatabase('immediate'), 2),
    ...sometime('database restarted', () => restartDatabase('fast')),
    ...sometime('carrier slow', () => carrier.suffer('slow answer', 6000)),
    ...sometime('carrier answers only 429', () => carrier.suffer('429', 3000)),
    ...sometime('carrier answers only 500', () => carrier.suffer('500, not taken', 3000)),
    ...sometime('mail server defers everything', () => mailServer.deferAll(3000)),
    ...sometime('remote promoted', () => promoteRemote(call, webUrls)),
  ];
}
