/**
 * From the request for an emergency to its text at the carrier: behind a broadcast of the same account that is
 * leaving at 200 a second, with status callbacks played, against an idle system. For one engine: `emergency.ts ENGINE`.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { judge, median, withSpread } from './support/figures';
import { ENGINES, type Installation, startInstallation } from './support/sending-installation';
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

try {
  for (const engine of ENGINES.filter((one) => one === (process.argv[2] ?? one))) {
    const installation = await startInstallation(engine, carrier, { people: QUEUED, perSecond: PER_SECOND });
    try {
      await installation.api.post('/api/v2/Profiles', [NURSE]);
      // Cold code would slow the idle side, which goes first.
      await medianWait(installation);
      const rounds: Awaited<ReturnType<typeof measureRound>>[] = [];
      while (rounds.length < ROUNDS)
        rounds.push(await measureRound(installation, `${engine}-${rounds.length}`));
      const all = (figure: keyof (typeof rounds)[number]) => rounds.map((round) => round[figure]);
      console.log(
        `Idle: ${withSpread(all('idle'), ' ms', 0)}. Behind the broadcast: ${withSpread(all('behind'), ' ms', 0)},`,
        `which left at ${withSpread(all('rate'), ' a second', 0)}.`,
      );
      judge(`An emergency behind ${QUEUED} texts, ${engine}`, all('ratio'), { atMost: 2 });
    } finally {
      await installation.remove();
    }
  }
} finally {
  carrier.close();
}
