import * as v from 'valibot';
import type { Connection } from '../../core/database/pool';
import { StartupError } from '../../core/startup-error';

/**
 * A backup is gzipped lines of JSON: a `Header`, then for each table `["table", name]` and its rows as objects,
 * and last `["end", rows]`. It holds no trace of the engine that wrote it.
 */
export const FORMAT = 1;

export const Header = v.object({
  hearthlineBackup: v.number(),
  takenAt: v.string(),
  migrations: v.array(v.string()),
  sequences: v.record(v.string(), v.number()),
});
export type Header = v.InferOutput<typeof Header>;

export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

export const rowsOf = async <Row>(connection: Connection, text: string, values?: unknown[]) =>
  (await connection.query(text, values)).rows as Row[];

/** Our tables, each with the columns that can be written. The job queue has a schema of its own, and is left out. */
export async function readTables(connection: Connection): Promise<Map<string, string[]>> {
  // Row-level security would hide every row from such an owner, and say nothing.
  const [rights] = await rowsOf<{ sees: boolean }>(
    connection,
    "select pg_has_role('hearthline_installation', 'usage') as sees",
  );
  if (!rights?.sees)
    throw new StartupError("The database's user must inherit the role hearthline_installation.");
  const tables = await rowsOf<{ name: string; columns: string[] }>(
    connection,
    `select relname::text as name, array_agg(attname::text order by attnum) as columns
     from pg_class join pg_attribute on attrelid = pg_class.oid
     where relnamespace = current_schema()::regnamespace and relkind = 'r' and not starts_with(relname, 'kysely_')
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by relname order by relname`,
  );
  return new Map(tables.map(({ name, columns }) => [name, columns]));
}
