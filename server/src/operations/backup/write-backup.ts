import { createReadStream } from 'node:fs';
import { open, rm } from 'node:fs/promises';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { type Connection, type Pool, serverDeadlines, withConnection } from '../../core/database/pool';
import { putInPlace } from '../../core/flush.mjs';
import { paced } from '../../core/paced';
import { encryptionFor } from './encryption';
import { FORMAT, type Header, quoted, readTables, rowsOf } from './format';

/** A row of these can be megabytes. */
const HEAVY = /^(document|artifact|letter$|event$|occurrence$|template$|library_content$)/;

export const backupName = (time: string, recipient?: string) =>
  `hearthline-${time}.backup${recipient ? '.age' : ''}`;

async function* linesOf(connection: Connection, takenAt: Date): AsyncGenerator<string> {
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
    const fetchNext = `fetch ${HEAVY.test(table) ? 4 : 200} from dumped`;
    for (;;) {
      const rows = await rowsOf<{ line: string }>(connection, fetchNext);
      if (rows.length === 0) break;
      count += rows.length;
      yield rows.map(({ line }) => `${line}\n`).join('');
    }
    await connection.query('close dumped');
  }
  yield `${JSON.stringify(['end', count])}\n`;
}

/**
 * All of one moment, encrypted if there is a recipient. The file appears only once it is whole and on the disk, and
 * only its owner may read it.
 */
export async function writeBackup(pool: Pool, file: string, takenAt: Date, recipient?: string) {
  const encrypt = await encryptionFor(recipient);
  const longWork = pool.forLongWork();
  await writePrivately(file, (output) =>
    withConnection(longWork, async (connection) => {
      await connection.query(
        `begin isolation level repeatable read read only; set local timezone = utc;
        set local hearthline.sees_staged = true; select ${serverDeadlines(longWork)}`,
      );
      await pipeline(paced(linesOf(connection, takenAt)), createGzip(), encrypt, output);
      await connection.query('commit');
    }),
  );
}

export const copyBackup = (from: string, file: string) =>
  writePrivately(file, (output) => pipeline(createReadStream(from), output));

async function writePrivately(file: string, write: (output: Writable) => Promise<void>): Promise<void> {
  const aside = `${file}.part`;
  // One that was left over would keep its own mode.
  await rm(aside, { force: true });
  const output = (await open(aside, 'wx', 0o600)).createWriteStream();
  try {
    await write(output);
    await putInPlace(aside, file);
  } finally {
    output.destroy();
    await rm(aside, { force: true });
  }
}
