import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Sandbox, startSandbox } from '@hearthline/sandbox';
import { test as base } from '@playwright/test';
import pg from 'pg';
import { addEmptyDatabase } from '../support/empty-database';
import { findDemoPort } from '../support/free-ports';
import { type Portal, startPortal } from '../support/portal';
import { openCarrierLine } from './carrier-line';

export const CREDENTIALS = { accountSid: `AC${'1'.repeat(32)}`, authToken: '2'.repeat(32) };
export const SECRET_KEY = '3'.repeat(64);

export async function query(databaseUrl: string, ...statements: string[]) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    let rows: unknown[] = [];
    for (const statement of statements) ({ rows } = await client.query(statement));
    return rows;
  } finally {
    await client.end();
  }
}

/** A new database on the PostgreSQL of scripts/postgres.sh, which removes it afterwards. */
export async function createDatabase(): Promise<string> {
  const { TEST_DATABASE_URL } = process.env;
  if (!TEST_DATABASE_URL) throw new Error('TEST_DATABASE_URL is not set. Run "npm run test:crashes".');
  const name = `crash_${randomUUID().replaceAll('-', '')}`;
  await query(TEST_DATABASE_URL, `create database ${name}`);
  return Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
}

/** The built server, which comes back on the same address and data. With no database it uses the embedded one. */
async function createServerProcess(sandbox: Sandbox, databaseUrl?: string) {
  const line = await openCarrierLine(sandbox);
  const env = {
    PORT: String(await findDemoPort()),
    DATA_DIR: await mkdtemp(join(tmpdir(), 'hearthline-crash-')),
    ...(databaseUrl && { DATABASE_URL: databaseUrl }),
    SECRET_KEY,
    TWILIO_ACCOUNT_SID: CREDENTIALS.accountSid,
    TWILIO_AUTH_TOKEN: CREDENTIALS.authToken,
    TWILIO_API_URL: line.url,
    SMTP_URL: sandbox.smtpUrl,
    SMS_PER_SECOND: '40',
  };
  if (!databaseUrl) await addEmptyDatabase(env.DATA_DIR);
  let portal: Portal | undefined;

  async function kill() {
    await portal?.kill();
    line.mend();
  }

  return {
    url: `http://127.0.0.1:${env.PORT}`,
    line,
    start: async () => void (portal = await startPortal({ env })),
    kill,
    killAtText: (count: number) => line.cutAt(count).then(kill),
    /** Sends SIGTERM, and resolves with the exit code. */
    stop: () => portal?.stop().then(() => portal?.exited),
    async remove() {
      await kill();
      line.close();
      await rm(env.DATA_DIR, { recursive: true, force: true });
    },
  };
}
type ServerProcess = Awaited<ReturnType<typeof createServerProcess>>;

interface Installation {
  /** The carrier and the mail server. They live in the test's process, so they outlast every crash. */
  sandbox: Sandbox;
  addServer(databaseUrl?: string): Promise<ServerProcess>;
}

export const test = base.extend<Installation>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async sandbox({}, use) {
    // Each message names its own callback address, and nobody writes to the portal.
    const sandbox = await startSandbox({ port: 0, smtpPort: 0, portalUrl: '', ...CREDENTIALS });
    await use(sandbox);
    await sandbox.stop();
  },

  async addServer({ sandbox }, use) {
    const servers: ServerProcess[] = [];
    await use(async (databaseUrl) => {
      const server = await createServerProcess(sandbox, databaseUrl);
      servers.push(server);
      await server.start();
      return server;
    });
    await Promise.all(servers.map((server) => server.remove()));
  },
});
