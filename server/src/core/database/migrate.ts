import { Migrator, sql } from 'kysely';
import { kyselyOn } from './database';
import type { Pool } from './pool';

/** Migrations are SQL by name, applied in the order of their names, all in one transaction under a lock. */
export async function migrate(pool: Pool, migrations: Record<string, string>): Promise<void> {
  const steps = Object.entries(migrations).map(([name, text]) => [
    name,
    { up: async (db: ReturnType<typeof kyselyOn>) => void (await sql.raw(text).execute(db)) },
  ]);
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db: kyselyOn(pool), provider }).migrateToLatest();
  if (error) throw error;
}
