import { join } from 'node:path';
import { openEmbeddedPool } from '../../core/database/embedded-pool';
import { embeddedFolder } from '../../core/database/open-pool';
import { type Pool, withConnection } from '../../core/database/pool';
import { readSettings } from '../../core/settings';
import { createTestDatabase } from '../../testing/test-database';
import { copyOpenDatabase } from './copy-open-database';

const query = async (pool: Pool, text: string) => (await withConnection(pool, (one) => one.query(text))).rows;

test('a copy that is made during writes is of one moment', async () => {
  const { environment, drop } = await createTestDatabase('embedded');
  const { DATA_DIR } = readSettings(environment);
  const pool = await openEmbeddedPool(embeddedFolder(DATA_DIR));
  await query(pool, 'create table total as select 0 as n; create table entry (n integer primary key)');
  let written = 0;
  // Vacuum and a table's rewriting put pages in the files, where a plain commit only writes to the log.
  async function write() {
    await query(pool, `update total set n = n + 1; insert into entry values (${++written})`);
    if (written % 3 === 0) await query(pool, 'vacuum full entry');
  }
  await write();

  let isCopied = false;
  const copying = copyOpenDatabase(embeddedFolder(DATA_DIR), join(DATA_DIR, 'copy')).finally(
    () => (isCopied = true),
  );
  while (!isCopied) await write();
  await copying;
  await pool.end();
  const copy = await openEmbeddedPool(join(DATA_DIR, 'copy'));
  const [found] = await query(copy, 'select n, (select count(*) from entry) as entries from total');
  await copy.end().then(drop);
  expect(found.n).toBeGreaterThan(1);
  expect(found.entries).toBe(found.n);
});
