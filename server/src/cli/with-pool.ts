import { existsSync } from 'node:fs';
import { isDataFolderInUse, lockDataFolder } from '../core/data-folder';
import { embeddedFolder, openPool } from '../core/database/open-pool';
import type { Pool } from '../core/database/pool';
import { createLog } from '../core/log';
import type { Settings } from '../core/settings';

/** An embedded database would be made by opening it. */
export const mayHaveDatabase = ({ DATABASE_URL, DATA_DIR }: Settings) =>
  Boolean(DATABASE_URL) || existsSync(embeddedFolder(DATA_DIR));

/** Only one process can open the embedded database. */
export const isHeldByPortal = async ({ DATABASE_URL, DATA_DIR }: Settings) =>
  !DATABASE_URL && (await isDataFolderInUse(DATA_DIR));

/** For a command that works on the database and ends. */
export async function withPool<Result>(
  settings: Settings,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const unlock = settings.DATABASE_URL ? undefined : await lockDataFolder(settings.DATA_DIR);
  try {
    const pool = await openPool(settings, createLog('error'));
    return await work(pool).finally(() => pool.end());
  } finally {
    await unlock?.();
  }
}
