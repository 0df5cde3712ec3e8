import { Migrator, sql } from 'kysely';
import { kyselyOn } from './database';
import type { Pool } from './pool';

/** A column's default may read the clock while it is added. */
const SET_CLOCK = "select set_config('hearthline.now', now()::text, true);";

/** Migrations are SQL by name, applied in the order of their names, all in one transaction under a lock. */
export async function migrate(pool: Pool, migrations: Record<string, string>): Promise<void> {
  const steps = Object.entries(migrations).map(([name, text]) => [
    name,
    { up: async (db: ReturnType<typeof kyselyOn>) => void (await sql.raw(SET_CLOCK + text).execute(db)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: kyselyOn(pool), provider }).migrateToLatest();
  if (error) throw error;
}
