import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import packageJson from '../../../package.json';
import { openEmbeddedPool } from '../core/database/embedded-pool';
import type { Environment } from '../core/settings';

const CACHE = fileURLToPath(new URL('../../../.cache/', import.meta.url));

/** Copying an initialized folder is several times faster than initializing one. */
async function emptyEmbeddedDatabase(): Promise<string> {
  const template = join(CACHE, `pglite-${packageJson.dependencies['@electric-sql/pglite']}`);
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const own = `${template}-${randomUUID()}`;
  await (await openEmbeddedPool(own)).end();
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
): Promise<{ environment: Environment; drop(): Promise<void> }> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'hearthline-test-'));
  const removeFolder = () => rm(DATA_DIR, { recursive: true, force: true });
  const server = process.env.TEST_DATABASE_URL;
  if (!server || engine) {
    await cp(await emptyEmbeddedDatabase(), join(DATA_DIR, 'database'), { recursive: true });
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
