import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Connection, type Pool, withConnection } from '../../core/database/pool';
import { FORMAT, type Header, quoted, readTables, rowsOf } from './format';

/** A row of these can be megabytes. */
const HEAVY = /^(document|artifact|event$|occurrence$|template$|library_content$)/;

async function* linesOf(connection: Connection, takenAt: Date): AsyncGenerator<string> {
  await connection.query('begin isolation level repeatable read read only; set local timezone = utc');
  const migrations = await rowsOf<{ name: string }>(
    connection,
    'select name from kysely_migration order by name',
  );
  const sequences = await rowsOf<{ name: string; last: number }>(
    connection,
    'select sequencename::text as name, last_value as last from pg_sequences where schemaname = current_schema() and last_value is not null',
  );
  const header: Header = {
    hearthlineBackup: FORMAT,
    takenAt: takenAt.toISOString(),
    migrations: migrations.map(({ name }) => name),
    sequences: Object.fromEntries(sequences.map(({ name, last }) => [name, last])),
  };
  yield `${JSON.stringify(header)}\n`;

  let count = 0;
  for (const table of (await readTables(connection)).keys()) {
    yield `${JSON.stringify(['table', table])}\n`;
    await connection.query(
      `declare dumped no scroll cursor for select to_jsonb(whole.*)::text as line from ${quoted(table)} whole`,
    );
    for (
      let rows;
      (rows = await rowsOf<{ line: string }>(connection, `fetch ${HEAVY.test(table) ? 4 : 200} from dumped`))
        .length > 0;
    ) {
      count += rows.length;
      for (const { line } of rows) yield `${line}\n`;
    }
    await connection.query('close dumped');
  }
  await connection.query('commit');
  yield `${JSON.stringify(['end', count])}\n`;
}

/** All of one moment. The file appears only once it is whole, and only its owner may read it. */
export async function writeBackup(pool: Pool, file: string, takenAt: Date): Promise<void> {
  const aside = `${file}.part`;
  try {
    await withConnection(pool, (connection) =>
      pipeline(
        linesOf(connection, takenAt),
        createGzip(),
        createWriteStream(aside, { mode: 0o600, flush: true }),
      ),
    );
    await rename(aside, file);
  } finally {
    await rm(aside, { force: true });
  }
}
