import { execFile } from 'node:child_process';
import { tmpdir } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CREDENTIALS, SECRET_KEY } from '../crashes/installation';
import { findDemoPort } from '../support/free-ports';
import { BUILT_PROGRAM, type Portal, startPortal, withoutSettings } from '../support/portal';
import { DEMO_PASSWORD } from '../support/sign-in';

export const OWNER = 'owner@soak.example';
const METRICS_TOKEN = 'a token for the soak';
const DATABASE_DOWN_MS = 3000;
const run = promisify(execFile);

export interface Addresses {
  webUrls: string[];
  databaseUrl: string;
  /** The program from scripts/postgres.sh that stops and starts the database. */
  databaseControl: string;
  carrierUrl: string;
  smtpUrl: string;
}

/** Two web and two worker processes of the built server, on a database that `hearthline setup` has prepared. */
export async function startCluster({
  webUrls,
  databaseUrl,
  databaseControl,
  carrierUrl,
  smtpUrl,
}: Addresses) {
  const env = {
    SECRET_KEY,
    METRICS_TOKEN,
    DATABASE_URL: databaseUrl,
    // With DATABASE_URL nothing is kept there.
    DATA_DIR: tmpdir(),
    PUBLIC_URL: webUrls[0] ?? '',
    TWILIO_ACCOUNT_SID: CREDENTIALS.accountSid,
    TWILIO_AUTH_TOKEN: CREDENTIALS.authToken,
    TWILIO_API_URL: carrierUrl,
    SMTP_URL: smtpUrl,
    SMS_PER_SECOND: '1000',
    CALLS_PER_SECOND: '1000',
    SEND_NOW_DELAY_SECONDS: '0',
    LOG_LEVEL: 'warn',
  };
  await run(process.execPath, [BUILT_PROGRAM, 'setup', '--email', OWNER, '--account', 'Head office'], {
    env: { ...withoutSettings(), ...env, SETUP_PASSWORD: DEMO_PASSWORD },
  });
  const everStarted: Portal[] = [];
  const deaths: string[] = [];
  /** When a worker or the database was down, by `Date.now()`. */
  const outages: { from: number; until: number }[] = [];

  async function asOutage(work: () => Promise<unknown>) {
    const from = Date.now();
    await work();
    outages.push({ from, until: Date.now() });
  }

  async function startMember(name: string, role: 'web' | 'worker', url?: string) {
    const PORT = url ? new URL(url).port : String(await findDemoPort());
    const ended = new WeakSet<Portal>();
    async function start() {
      const started = await startPortal({ env: { ...env, PORT }, command: ['serve', '--role', role] });
      everStarted.push(started);
      void started.exited.then((code) => {
        if (!ended.has(started))
          deaths.push(`${name} ended by itself (${code}): ${started.output().slice(-2000)}`);
      });
      return started;
    }
    let portal = await start();

    return {
      name,
      async killAndRestart() {
        ended.add(portal);
        await asOutage(portal.kill);
        portal = await start();
      },
      /** Sends SIGTERM, and resolves with the exit code. */
      async stop() {
        ended.add(portal);
        await portal.stop();
        return portal.exited;
      },
      /** Nothing while the database is away. */
      async residentBytes() {
        const metrics = await fetch(`${portal.url}/metrics`, {
          headers: { Authorization: `Bearer ${METRICS_TOKEN}` },
        }).then(
          (answer) => answer.text(),
          () => '',
        );
        return Number(/^process_resident_memory_bytes (\d+)/m.exec(metrics)?.[1]) || undefined;
      },
    };
  }

  const [web1, web2, steadyWorker, unluckyWorker] = await Promise.all([
    startMember('web 1', 'web', webUrls[0]),
    startMember('web 2', 'web', webUrls[1]),
    startMember('worker 1', 'worker'),
    startMember('worker 2', 'worker'),
  ]);

  return {
    members: [web1, web2, steadyWorker, unluckyWorker],
    longLived: [web1, web2, steadyWorker],
    steadyWorker,
    unluckyWorker,
    deaths,
    outages,
    output: () => everStarted.map((portal) => portal.output()).join(''),
    /** `immediate` is a crash, after which PostgreSQL recovers from its log. */
    restartDatabase: (mode: 'fast' | 'immediate') =>
      asOutage(async () => {
        await run(databaseControl, ['stop', '-m', mode]);
        await pause(DATABASE_DOWN_MS);
        await run(databaseControl, ['start']);
      }),
  };
}
export type Cluster = Awaited<ReturnType<typeof startCluster>>;
export type Member = Cluster['steadyWorker'];
