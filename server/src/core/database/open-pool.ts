import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Settings } from '../settings';
import { openEmbeddedPool } from './embedded-pool';
import type { Pool } from './pool';
import { openPostgresPool } from './postgres-pool';

export const embeddedFolder = (dataFolder: string) => join(dataFolder, 'database');

/** For the embedded engine, the caller holds the lock on the data folder. */
export const openPool = ({ DATABASE_URL, DATA_DIR }: Settings, log: Logger): Promise<Pool> =>
  DATABASE_URL ? openPostgresPool(DATABASE_URL, log) : openEmbeddedPool(embeddedFolder(DATA_DIR));
