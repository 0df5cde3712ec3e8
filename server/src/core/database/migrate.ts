import { Kysely, Migrator, PostgresAdapter, PostgresDialect, type PostgresPool, sql } from 'kysely';
import { StartupError } from '../startup-error';
import { kyselyOn } from './database';
import { type Connection, type Pool, serverDeadlines, withConnection } from './pool';

/** A column's default may read the clock while it is added. */
const SET_CLOCK = "select set_config('hearthline.now', now()::text, true);";

/** Kysely's own, so that a process of an earlier release waits too. */
const LOCK_ID = '3853314791062309107';

/**
 * Leaves the transaction and the lock to its caller. Kysely would lock for the session, and behind PgBouncer
 * the unlock can reach another one.
 */
class InsideTransaction extends PostgresDialect {
  constructor({ query }: Connection) {
    super({ pool: { connect: async () => ({ query, release() {} }) } as unknown as PostgresPool });
  }

  override createAdapter() {
    return Object.assign(new PostgresAdapter(), {
      async acquireMigrationLock() {},
      async releaseMigrationLock() {},
    });
  }
}

export async function appliedMigrations(pool: Pool): Promise<string[]> {
  const db = kyselyOn(pool);
  const { rows } = await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db);
  if (rows.length === 0) return [];
  const applied = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  return applied.rows.map(({ name }) => name);
}

export function assertNotNewer(what: string, applied: string[], migrations: Record<string, string>): void {
  const unknown = applied.find((name) => !Object.hasOwn(migrations, name));
  if (unknown)
    throw new StartupError(
      `${what} is from a newer release: it has the migration ${unknown}. Upgrade Hearthline to open it.`,
    );
}

/** Migrations are SQL by name, applied in the order of their names, all in one transaction under a lock. */
export async function migrate(pool: Pool, migrations: Record<string, string>): Promise<void> {
  assertNotNewer('The database', await appliedMigrations(pool), migrations);
  const steps = Object.entries(migrations).map(([name, text]) => [
    name,
    { up: async (db: ReturnType<typeof kyselyOn>) => void (await sql.raw(SET_CLOCK + text).execute(db)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const longWork = pool.forLongWork();
  await withConnection(longWork, async (connection) => {
    await connection.query(
      `begin; select ${serverDeadlines(longWork)}; select pg_advisory_xact_lock(${LOCK_ID})`,
    );
    const db = new Kysely({ dialect: new InsideTransaction(connection) });
    const { error } = await new Migrator({ db, provider, disableTransactions: true }).migrateToLatest();
    if (error) throw error;
    await connection.query('commit');
  });
}
