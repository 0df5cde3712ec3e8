import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import pg from 'pg';
import packageJson from '../../../package.json';
import { openEmbeddedPool } from '../core/database/embedded-pool';
import { migrate } from '../core/database/migrate';
import { createLog } from '../core/log';
import { createQueue } from '../core/queue';
import type { Environment } from '../core/settings';
import { migrations } from '../migrations';

const CACHE = fileURLToPath(new URL('../../../.cache/', import.meta.url));

/**
 * V8 shares a WebAssembly module's optimized code among a process's threads for as long as one copy lives. This keeps
 * one, on a built-in module since those outlast a test file, and so spares each file seconds of compiling.
 */
function keepCompiledEngine(): void {
  const file = new URL('../../node_modules/@electric-sql/pglite/dist/pglite.wasm', import.meta.url);
  (v8 as { pglite?: object }).pglite ??= new WebAssembly.Module(readFileSync(file));
}

/** Copying a folder is several times faster than initializing one, or migrating it. */
async function embeddedTemplate(isMigrated: boolean): Promise<string> {
  const holds = [packageJson.dependencies, isMigrated && migrations];
  const template = join(
    CACHE,
    `pglite-${createHash('sha256').update(JSON.stringify(holds)).digest('hex').slice(0, 12)}`,
  );
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const own = `${template}-${randomUUID()}`;
  const pool = await openEmbeddedPool(own);
  if (isMigrated) {
    await migrate(pool, migrations);
    const queue = createQueue(pool, createLog('error'));
    await queue.start([]);
    await queue.stop();
  }
  await pool.end();
  await rename(own, template).catch(() => rm(own, { recursive: true }));
  return template;
}

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database: on the PostgreSQL of `TEST_DATABASE_URL` when that is set, otherwise embedded. */
export async function createTestDatabase(
  engine?: 'embedded',
  { mayBeMigrated = false } = {},
): Promise<{ environment: Environment; drop(): Promise<void> }> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'hearthline-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  const server = process.env.TEST_DATABASE_URL;
  if (!server || engine) {
    keepCompiledEngine();
    await cp(await embeddedTemplate(mayBeMigrated), join(DATA_DIR, 'database'), { recursive: true });
    return { environment: { DATA_DIR }, drop: removeFolder };
  }

  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await administer(server, `create database ${name}`);
  return {
    environment: { DATA_DIR, DATABASE_URL: Object.assign(new URL(server), { pathname: name }).href },
    async drop() {
      await administer(server, `drop database ${name}`);
      await removeFolder();
    },
  };
}
