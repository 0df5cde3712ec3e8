/**
 * From the request for an emergency to its text at the carrier: behind a broadcast of the same account that is
 * leaving at 200 a second, with status callbacks played, against an idle system. Then, on PostgreSQL, with a
 * worker in a process of its own against one process. For one part: `emergency.ts ENGINE|worker`.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { judge, median, withSpread } from './support/figures';
import { type Engine, enginesOf, type Installation, startInstallation } from './support/sending-installation';
import { startTimedCarrier } from './support/timed-carrier';

const QUEUED = 10_000;
const PER_SECOND = 200;
const ROUNDS = 3;
const EMERGENCIES = 9;
const APART_MS = 300;
const NURSE = {
  CustomerProfileID: 'nurse',
  FirstName: 'Night',
  LastName: 'Nurse',
  UserType: 'Staff',
  MobilePhone: '6175550140',
};

// One worker's 20 connections could not carry 200 a second if each answer took 100 ms.
const carrier = await startTimedCarrier(50);
let emergencies = 0;

async function medianWait({ send }: Installation): Promise<number> {
  const waits = [];
  while (waits.length < EMERGENCIES) {
    await pause(APART_MS);
    const label = `Fire-${(emergencies += 1)}`;
    const { askedAt } = await send(label, { IsEmergency: true, GroupIds: [], ProfileIds: ['nurse'] });
    const [arrivedAt = NaN] = await carrier.timesOf(label, 1);
    waits.push(arrivedAt - askedAt);
  }
  return median(waits);
}

async function measureRound(installation: Installation, label: string) {
  const idle = await medianWait(installation);
  const broadcast = await installation.send(label);
  await carrier.timesOf(label, PER_SECOND);
  const [start, before] = [performance.now(), carrier.arrivals(label).length];
  const behind = await medianWait(installation);
  const left = carrier.arrivals(label).length;
  const rate = (1000 * (left - before)) / (performance.now() - start);
  if (left > QUEUED / 2) throw new Error(`The emergencies did not overtake: ${left} other texts had left.`);
  await broadcast.cancel();
  await carrier.settled();
  return { idle, behind, rate, ratio: behind / idle };
}

async function withNurse(
  engine: Engine,
  options: { people: number; hasOwnWorker?: boolean },
  use: (installation: Installation) => Promise<void>,
) {
  const installation = await startInstallation(engine, carrier, { ...options, perSecond: PER_SECOND });
  try {
    await installation.api.post('/api/v2/Profiles', [NURSE]);
    // Cold code would slow the side that goes first.
    await medianWait(installation);
    await use(installation);
  } finally {
    await installation.remove();
  }
}

async function compareWithIdle(installation: Installation, engine: Engine) {
  const rounds: Awaited<ReturnType<typeof measureRound>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await measureRound(installation, `${engine}-${rounds.length}`));
  const all = (figure: keyof (typeof rounds)[number]) => rounds.map((round) => round[figure]);
  console.log(
    `Idle: ${withSpread(all('idle'), ' ms', 0)}. Behind the broadcast: ${withSpread(all('behind'), ' ms', 0)},`,
    `which left at ${withSpread(all('rate'), ' a second', 0)}.`,
  );
  judge(`An emergency behind ${QUEUED} texts, ${engine}`, all('ratio'), { atMost: 2 });
}

async function compareProcesses(oneProcess: Installation, twoProcesses: Installation) {
  const rounds: { one: number; two: number; ratio: number }[] = [];
  while (rounds.length < ROUNDS) {
    const [one, two] = [await medianWait(oneProcess), await medianWait(twoProcesses)];
    rounds.push({ one, two, ratio: two / one });
  }
  await carrier.settled();
  const all = (figure: keyof (typeof rounds)[number]) => rounds.map((round) => round[figure]);
  console.log(`One process: ${withSpread(all('one'), ' ms', 0)}. Two: ${withSpread(all('two'), ' ms', 0)}.`);
  judge('An emergency with a worker of its own, against one process', all('ratio'), { atMost: 2 });
}

const part = process.argv[2];
try {
  for (const engine of part === 'worker' ? [] : enginesOf(part))
    await withNurse(engine, { people: QUEUED }, (installation) => compareWithIdle(installation, engine));
  if (!part || part === 'worker')
    await withNurse('PostgreSQL', { people: 0 }, (one) =>
      withNurse('PostgreSQL', { people: 0, hasOwnWorker: true }, (two) => compareProcesses(one, two)),
    );
} finally {
  carrier.close();
}
