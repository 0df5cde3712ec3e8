import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { openApi } from '../../support/api';
import { addEmptyDatabase } from '../../support/empty-database';
import { findDemoPort } from '../../support/free-ports';
import { BUILT_PROGRAM, type Portal, startPortal, withoutSettings } from '../../support/portal';
import { DEMO_PASSWORD } from '../../support/sign-in';
import { addressOfDatabase, onPostgres } from './postgres-server';
import { lineOf, SENDER } from './sample-texts';
import { fillCommunity } from './sending-community';
import { LOGIN, type TimedCarrier } from './timed-carrier';
import type { TimedMailServer } from './timed-mail-server';

export const ENGINES = ['PostgreSQL', 'embedded'] as const;
export type Engine = (typeof ENGINES)[number];

/** The engine that a command line names, or both. */
export function enginesOf(asked?: string): Engine[] {
  const engines = ENGINES.filter((one) => one === (asked ?? one));
  if (engines.length === 0) throw new Error(`The engine must be ${ENGINES.join(' or ')}.`);
  return engines;
}

const OWNER = 'owner@oak.example';

interface Options {
  people: number;
  /** Of each number's texts, and of calls unless `settings` say otherwise. */
  perSecond: number;
  /** With one, everybody has an e-mail address too, and so an emergency mails them. */
  mailServer?: TimedMailServer;
  settings?: Record<string, string>;
  /** Runs `--role web` and `--role worker` as two processes, which needs PostgreSQL. */
  hasOwnWorker?: boolean;
}

/** `hearthline setup` and `serve` on a new database. The installation is also its first community. */
export async function startInstallation(engine: Engine, carrier: TimedCarrier, options: Options) {
  const { people, perSecond, mailServer, settings, hasOwnWorker } = options;
  const database = engine === 'PostgreSQL' && `bench_${randomUUID().replaceAll('-', '')}`;
  if (database) await onPostgres(`create database ${database}`);
  const env = {
    DATA_DIR: await mkdtemp(join(tmpdir(), 'hearthline-bench-')),
    ...(database && { DATABASE_URL: addressOfDatabase(database) }),
    ...(mailServer && { SMTP_URL: mailServer.url }),
    SECRET_KEY: '3'.repeat(64),
    TWILIO_ACCOUNT_SID: LOGIN.accountSid,
    TWILIO_AUTH_TOKEN: LOGIN.authToken,
    TWILIO_API_URL: carrier.url,
    SMS_PER_SECOND: String(perSecond),
    CALLS_PER_SECOND: String(perSecond),
    SEND_NOW_DELAY_SECONDS: '0',
    ...settings,
  };
  const processes: Portal[] = [];
  let [communities, everybody] = [0, 0];

  async function remove() {
    await Promise.all(processes.map((one) => one.stop()));
    await rm(env.DATA_DIR, { recursive: true, force: true });
    if (database) await onPostgres(`drop database ${database}`);
  }

  /** Every process gives out the first one's address. */
  async function serve(...flags: string[]) {
    const PORT = String(await findDemoPort());
    const PUBLIC_URL = processes[0]?.url ?? `http://127.0.0.1:${PORT}`;
    const portal = await startPortal({ env: { ...env, PORT, PUBLIC_URL }, command: ['serve', ...flags] });
    processes.push(portal);
    return portal;
  }
  const addWorker = () => serve('--role', 'worker');

  async function fill(portalUrl: string, line: string, size: number, accountId?: number) {
    const roster = { first: everybody, people: size, hasAddresses: Boolean(mailServer) };
    everybody += size;
    return fillCommunity(
      { api: await openApi(portalUrl, OWNER, accountId), portalUrl, carrier, line },
      roster,
    );
  }

  async function open() {
    if (!database) await addEmptyDatabase(env.DATA_DIR);
    const setup = ['setup', '--email', OWNER, '--account', 'Oak House', '--phone', SENDER];
    await promisify(execFile)(process.execPath, [BUILT_PROGRAM, ...setup], {
      cwd: tmpdir(),
      env: { ...withoutSettings(), ...env, SETUP_PASSWORD: DEMO_PASSWORD },
    });
    const portal = await (hasOwnWorker ? serve('--role', 'web') : serve());
    if (hasOwnWorker) await addWorker();
    return { portal, first: await fill(portal.url, SENDER, people) };
  }
  const { portal, first } = await open().catch(async (error: unknown) => {
    await remove();
    throw error;
  });

  return {
    ...first,
    url: portal.url,
    /** Of the process that answers requests. */
    pid: portal.pid,
    /** The settings, for running another `hearthline` command on this installation. */
    env,
    /** Another account, with a number and `size` relatives of its own. */
    async addCommunity(size: number) {
      const index = (communities += 1);
      const { Id } = await first.api.post('/api/v2/installation/accounts', {
        Name: `Elm ${index}`,
        TimeZone: 'America/New_York',
        Admin: { FirstName: 'Admin', LastName: String(index), Email: `admin${index}@elm.example` },
      });
      await first.api.post('/api/v2/installation/phonenumbers', { Number: lineOf(index), AccountId: Id });
      await first.api.post(`/api/v2/installation/accounts/${Id}/join`);
      return fill(portal.url, lineOf(index), size, Id);
    },
    addWorker,
    remove,
  };
}
export type Installation = Awaited<ReturnType<typeof startInstallation>>;
