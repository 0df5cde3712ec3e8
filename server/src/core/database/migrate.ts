import { Migrator, sql } from 'kysely';
import { StartupError } from '../startup-error';
import { kyselyOn } from './database';
import type { Pool } from './pool';

/** A column's default may read the clock while it is added. */
const SET_CLOCK = "select set_config('hearthline.now', now()::text, true);";

export async function appliedMigrations(pool: Pool): Promise<string[]> {
  const db = kyselyOn(pool);
  const { rows } = await sql`select 1 where to_regclass('kysely_migration') is not null`.execute(db);
  if (rows.length === 0) return [];
  return (await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db)).rows.map(
    ({ name }) => name,
  );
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
  const { error } = await new Migrator({ db: kyselyOn(pool), provider }).migrateToLatest();
  if (error) throw error;
}
