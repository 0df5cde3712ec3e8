/**
 * An emergency's first text and an inbound webhook, on a steady beat during each kind of heavy work, against the same
 * just before it. For a part: `meanwhile.ts [ENGINE] [JOB...]`.
 */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { DAY } from '../../server/src/core/clock';
import { backupName } from '../../server/src/operations/backup/write-backup';
import { judge, median } from './support/figures';
import { JOBS, PEOPLE, type Scene, textWith } from './support/meanwhile-jobs';
import type { Community } from './support/sending-community';
import { type Engine, ENGINES, enginesOf, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';
import { startTimedMailServer } from './support/timed-mail-server';

type JobName = keyof typeof JOBS;

const BEAT_MS = 250;
const IDLE_FOR_MS = 3000;
const ANSWER_AFTER_MS = 20;
const WEIGHED: JobName[] = ['attachment', 'newsletter'];
/** These change the roster, so their own community is probed too. */
const STAGED: JobName[] = ['import', 'deletion'];

const asked = process.argv.slice(2);
const engineAsked = ENGINES.find((engine) => asked.includes(engine));
const unknown = asked.find((word) => word !== engineAsked && !(word in JOBS));
if (unknown) throw new Error(`${unknown} is none of ${[...ENGINES, ...Object.keys(JOBS)].join(', ')}.`);
const allJobs = Object.keys(JOBS) as JobName[];
const jobs = asked.some((word) => word in JOBS) ? allJobs.filter((name) => asked.includes(name)) : allJobs;

const ms = (time: number) => `${Math.round(time)} ms`;
let emergencies = 0;

/** Each resolves with the milliseconds that it took. */
type Probes = [name: string, probe: () => Promise<number>][];

async function probesOf({ carrier }: Scene, community: Community, whose: string): Promise<Probes> {
  const [id] = await community.api.get('/api/v2/Profiles/ids');
  async function timeEmergency() {
    const label = `Fire-${(emergencies += 1)}`;
    const { askedAt } = await community.send(label, { IsEmergency: true, GroupIds: [], ProfileIds: [id] });
    const [arrivedAt = NaN] = await carrier.timesOf(label, 1);
    return arrivedAt - askedAt;
  }
  return [
    [`${whose} emergency`, timeEmergency],
    [`${whose} webhook`, () => community.timeInboundText()],
  ];
}

/** A beat that finds its last probe still waiting counts that one again, so a stall weighs by its length. */
async function probeDuring(work: Promise<unknown>, probes: Probes): Promise<number[][]> {
  const times = probes.map((): Promise<number>[] => []);
  const waiting = new Map<number, Promise<number>>();
  let isOver = false;
  const over = work.finally(() => (isOver = true));
  over.catch(() => undefined);
  while (!isOver)
    for (const [at, [, probe]] of probes.entries()) {
      if (isOver) break;
      const time = waiting.get(at) ?? probe().finally(() => waiting.delete(at));
      waiting.set(at, time);
      times[at]?.push(time);
      await pause(BEAT_MS);
    }
  await over;
  return Promise.all(times.map((list) => Promise.all(list)));
}

/** A process's resident memory before a job, and the most that it held during it, in MB. It needs Linux. */
async function weigh(pid: number | undefined, job: Promise<unknown>) {
  const resident = () =>
    Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
  const before = resident();
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, resident())), 10);
  await Promise.allSettled([job]);
  clearInterval(timer);
  return { before, peak };
}

async function timeJob(engine: Engine, scene: Scene, name: JobName, probes: Probes) {
  const job = await JOBS[name](scene);
  const idle = await probeDuring(pause(IDLE_FOR_MS * (probes.length / 2)), probes);
  const start = performance.now();
  const done = job().then((what) => ({ what, took: performance.now() - start }));
  const weighed = WEIGHED.includes(name) && weigh(scene.busy.pid, done);
  const during = await probeDuring(done, probes);
  const { what, took } = await done;

  console.log(`\n${engine}, ${name}: ${what} in ${ms(took)}`);
  for (const [at, [probe]] of probes.entries()) {
    const [usual, times = []] = [median(idle[at] ?? []), during[at]];
    const worst = Math.max(...times);
    const title = `  ${probe} (idle ${ms(usual)}, median ${ms(median(times))}, worst ${ms(worst)})`;
    if (engine === 'embedded' && STAGED.includes(name))
      judge(`${title}, the worst against the job`, [worst / took], { atMost: 0.1 });
    else
      judge(
        `${title}, against idle`,
        times.map((time) => time / usual),
        { atMost: 3 },
      );
  }
  if (weighed) {
    const { before, peak } = await weighed;
    judge(
      `  peak memory (${Math.round(peak)} MB), against ${Math.round(before)} MB before`,
      [peak / before],
      { atMost: 1.4 },
    );
  }
}

async function compareForecasts({ busy }: Scene) {
  async function time(name: string) {
    const start = performance.now();
    const { Texts } = await busy.forecast('Draft', textWith(name));
    if (Texts !== PEOPLE) throw new Error(`The forecast is of ${Texts} texts.`);
    return performance.now() - start;
  }
  const ratios = [];
  while (ratios.length < 3) ratios.push((await time('$$FirstName$$')) / (await time('all of you')));
  judge('  with a name, against without', ratios, { atMost: 3 });
}

/** The embedded database makes its first a minute after the start, which would fall in some other job. */
function skipDailyBackup(dataFolder: string) {
  mkdirSync(join(dataFolder, 'backups'), { recursive: true });
  for (const time of [Date.now(), Date.now() - DAY])
    writeFileSync(join(dataFolder, 'backups', backupName(new Date(time).toISOString().slice(0, 10))), '');
}

for (const engine of enginesOf(engineAsked)) {
  const carrier = await startTimedCarrier(ANSWER_AFTER_MS);
  const mailServer = await startTimedMailServer(ANSWER_AFTER_MS);
  const settings = { REQUESTS_PER_MINUTE: '1000000', CALLS_PER_SECOND: '50' };
  const busy = await startInstallation(engine, carrier, {
    people: PEOPLE,
    perSecond: 200,
    mailServer,
    settings,
  });
  try {
    skipDailyBackup(busy.env.DATA_DIR);
    const scene = { busy, carrier, mailServer };
    const others = await probesOf(scene, await busy.addCommunity(10), "another's");
    const own = await probesOf(scene, busy, 'its own');
    // Until the code has run a few times, idle is slow and would flatter the ratios.
    for (let round = 0; round < 15; round++) for (const [, probe] of others) await probe();
    for (const name of jobs) {
      await timeJob(engine, scene, name, STAGED.includes(name) ? [...others, ...own] : others);
      if (name === 'forecast') await compareForecasts(scene);
    }
    await carrier.settled();
  } finally {
    await busy.remove();
    carrier.close();
    mailServer.close();
  }
}
