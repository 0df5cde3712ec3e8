import { live, STEPS_IN_A_LIFE, type Story } from '../life';
import { shrink } from '../story';
import { startPortal } from '../world/portal';
import { speedUpPostgres } from '../world/quick-driver';

/** A new database after this many keeps the tables small. */
const LIVES_ON_A_SERVER = 40;

export interface Job {
  seeds: string[];
  shrinkSeconds: number;
  keepsGoing: boolean;
}

export interface News {
  kind: 'lived' | 'shrunk';
  story: Story;
}

const report = (news: News) => new Promise((resolve) => process.send?.(news, resolve));

/** One process's share of a run. */
async function work({ seeds, shrinkSeconds, keepsGoing }: Job): Promise<void> {
  while (seeds.length > 0) {
    const portal = await startPortal();
    for (const seed of seeds.splice(0, LIVES_ON_A_SERVER)) {
      const story = await live(portal, seed, STEPS_IN_A_LIFE);
      await report({ kind: 'lived', story });
      if (story.failure)
        await report({
          kind: 'shrunk',
          story: await shrink(portal, story, Date.now() + shrinkSeconds * 1000),
        });
      if (story.failure && !keepsGoing) return portal.stop();
    }
    await portal.stop();
  }
}

speedUpPostgres();
await work(JSON.parse(process.argv[2] ?? ''));
process.disconnect();
