import pg from 'pg';
import type { Logger } from 'pino';
import { StartupError } from '../startup-error';
import { ACQUIRE_TIMEOUT_MS, type Pool } from './pool';

const { INT8, DATE } = pg.types.builtins;

/** Reads as the embedded engine does: a bigint as a number, and a date as its text. */
function readers(): pg.CustomTypesConfig {
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, Number);
  types.setTypeParser(DATE, String);
  return types;
}

export async function openPostgresPool(url: string, log: Logger): Promise<Pool> {
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: ACQUIRE_TIMEOUT_MS,
    // Without it, a query to a database whose machine has gone would wait for ever, and its worker with it.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    types: readers(),
  });
  // A connection that breaks raises an event, idle or not, and an unheard one would end the process.
  pool.on('error', () => undefined);
  pool.on('connect', (client) =>
    client.on('error', (error) => log.warn(error, 'A database connection broke')),
  );

  await pool.query('select 1').catch(async (error: NodeJS.ErrnoException) => {
    await pool.end();
    throw new StartupError(`The database at DATABASE_URL cannot be opened: ${error.message || error.code}`);
  });
  return { engine: 'postgres', connect: () => pool.connect(), end: () => pool.end() };
}
