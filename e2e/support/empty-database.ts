import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import product from '../../package.json' with { type: 'json' };

const VERSION = product.dependencies['@electric-sql/pglite'];
const TEMPLATE = fileURLToPath(new URL(`../../.cache/pglite-${VERSION}`, import.meta.url));

/** Initializing the embedded database is half of a first start, so the journeys copy an empty one. */
export async function addEmptyDatabase(dataDir: string): Promise<void> {
  if (!existsSync(TEMPLATE)) {
    const aside = `${TEMPLATE}-${randomUUID()}`;
    await mkdir(dirname(aside), { recursive: true });
    await (await PGlite.create(aside)).close();
    await rename(aside, TEMPLATE).catch(() => rm(aside, { recursive: true }));
  }
  await cp(TEMPLATE, join(dataDir, 'database'), { recursive: true });
}
