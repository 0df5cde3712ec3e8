import type { Clock } from '../../core/clock';
import { createDatabase } from '../../core/database/database';
import { appliedMigrations, assertNotNewer, migrate } from '../../core/database/migrate';
import { type Connection, type Pool, withConnection } from '../../core/database/pool';
import { StartupError } from '../../core/startup-error';
import { migrations } from '../../migrations';
import { type Header, quoted, readTables, rowsOf } from './format';
import { holdRestoredCopy } from './hold-restored-copy';
import { readBatches, readHeader } from './read-backup';

/** SQL's classes of error for a value that cannot be read, and for a row that breaks a constraint. */
const isBadData = ({ code = '' }: Error & { code?: string }) => /^2[23]/.test(code);

/** Rows come in any order, so foreign keys are taken off meanwhile. Putting them back checks every one. */
async function load(connection: Connection, file: string, identities: string[], { sequences }: Header) {
  await connection.query('begin');
  const tables = await readTables(connection);
  if ((await rowsOf(connection, 'select 1 from account limit 1')).length > 0)
    throw new StartupError('The database has data in it. Restore into an empty DATA_DIR or a new database.');
  const keys = await rowsOf<Record<'owner' | 'name' | 'definition', string>>(
    connection,
    `select conrelid::regclass::text as owner, conname::text as name, pg_get_constraintdef(oid) as definition
     from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
  for (const { owner, name } of keys)
    await connection.query(`alter table ${owner} drop constraint ${quoted(name)}`);
  for (const table of tables.keys())
    await connection.query(`alter table ${quoted(table)} disable trigger user; truncate ${quoted(table)}`);

  for await (const [table, rows] of readBatches(file, identities)) {
    const columns = tables.get(table)?.map(quoted).join();
    if (!columns) throw new StartupError(`${file} has a table that its own migrations do not make.`);
    await connection.query(
      `insert into ${quoted(table)} (${columns}) overriding system value select ${columns} from jsonb_populate_recordset(null::${quoted(table)}, $1::text::jsonb)`,
      [rows],
    );
  }

  for (const table of tables.keys())
    await connection.query(`alter table ${quoted(table)} enable trigger user`);
  for (const { owner, name, definition } of keys)
    await connection.query(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
  for (const [name, last] of Object.entries(sequences))
    await connection.query('select setval($1::text::regclass, $2::bigint)', [quoted(name), last]);
  // It commits with the rows, so that a restore which is cut short here cannot be served.
  await connection.query('create table unfinished_restore (); commit');
}

export async function assertNoUnfinishedRestore(pool: Pool): Promise<void> {
  const found = await withConnection(pool, (connection) =>
    rowsOf(connection, "select 1 where to_regclass('unfinished_restore') is not null"),
  );
  if (found.length > 0)
    throw new StartupError('A restore into this database was cut short. Restore again, into a new one.');
}

/** Makes the schema that the backup had, and fills it. Answers when the backup was taken. */
export async function loadBackup(pool: Pool, file: string, identities: string[] = []): Promise<string> {
  const header = await readHeader(file, identities);
  assertNotNewer('The backup', header.migrations, migrations);
  await assertNoUnfinishedRestore(pool);
  if ((await appliedMigrations(pool)).some((name) => !header.migrations.includes(name)))
    throw new StartupError(
      'The database has been used by a later release than the backup. Restore into an empty DATA_DIR or a new database.',
    );
  const ofBackup = Object.entries(migrations).filter(([name]) => header.migrations.includes(name));
  await migrate(pool, Object.fromEntries(ofBackup));
  await withConnection(pool, (connection) => load(connection, file, identities, header)).catch(
    (error: Error) => {
      throw isBadData(error) ? new StartupError(`${file} is damaged: ${error.message}.`) : error;
    },
  );
  return header.takenAt;
}

/** Loads the backup, migrates it as any upgrade would, and holds back what the original may have sent since. */
export async function restoreBackup(target: Pool, file: string, clock: Clock, identities: string[] = []) {
  const pool = target.forLongWork();
  const takenAt = await loadBackup(pool, file, identities);
  await migrate(pool, migrations);
  const pending = await createDatabase(pool, clock).acrossAccounts(holdRestoredCopy);
  await withConnection(pool, (connection) => connection.query('drop table unfinished_restore; analyze'));
  return { ...pending, takenAt };
}
