import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { HOUR } from '../../core/clock';
import { createDatabase, withinAccount } from '../../core/database/database';
import { openPool } from '../../core/database/open-pool';
import { migrate } from '../../core/database/migrate';
import { type Pool, withConnection } from '../../core/database/pool';
import { createLog } from '../../core/log';
import { readSettings } from '../../core/settings';
import { addSampleData } from '../../demo/sample-data';
import { migrations } from '../../migrations';
import { createTestDatabase } from '../../testing/test-database';
import { readBatches } from './read-backup';
import { restoreBackup } from './restore-backup';
import { writeBackup } from './write-backup';

const NOON = new Date('2041-03-06T17:05:00Z');
const clockAt = (hours: number) => ({ now: () => new Date(NOON.getTime() + hours * HOUR) });
const cleanUps = [];
let folder: string, original: string;

async function emptyDatabase(engine?: 'embedded'): Promise<Pool> {
  const { environment, drop } = await createTestDatabase(engine);
  const pool = await openPool(readSettings(environment), createLog('silent'));
  cleanUps.push(() => pool.end().then(drop));
  return pool;
}

const query = async (pool: Pool, text: string) =>
  (await withConnection(pool, (connection) => connection.query(text))).rows;

/** Each table's rows, whatever their order. */
async function contentOf(file: string) {
  const tables: Record<string, string[]> = {};
  for await (const [table, rows] of readBatches(file))
    tables[table] = [...(tables[table] ?? []), ...JSON.parse(rows).map((row) => JSON.stringify(row))].sort();
  return tables;
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'hearthline-backup-'));
  original = join(folder, 'original');
  const pool = await emptyDatabase('embedded');
  await migrate(pool, migrations);
  const database = createDatabase(pool, clockAt(0));
  await addSampleData({ config: { publicUrl: 'https://portal.example' }, database } as never);
  await database.acrossAccounts((tx) =>
    withinAccount(tx, 1, (own) =>
      own
        .updateTable('delivery')
        .set({ status: 'Queued', priority: 0 })
        .where('position', 'in', [1, 2])
        .execute(),
    ),
  );
  await writeBackup(pool, original, NOON);
}, 180_000);

afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
  await rm(folder, { recursive: true });
});

test('a backup restores whole, from the embedded engine to the one under test and back', async () => {
  const [there, back] = [await emptyDatabase(), await emptyDatabase('embedded')];
  expect(await restoreBackup(there, original, clockAt(0))).toMatchObject({
    inDoubt: 2,
    passedEvents: 0,
    passedCalls: 0,
  });
  await writeBackup(there, join(folder, 'there'), NOON);
  await restoreBackup(back, join(folder, 'there'), clockAt(0));
  await writeBackup(back, join(folder, 'back'), NOON);

  const [before, after] = [await contentOf(original), await contentOf(join(folder, 'back'))];
  expect(before.document.length * before.patient.length).toBeGreaterThan(0);
  expect(before.delivery.filter((row) => !after.delivery.includes(row))).toHaveLength(2);
  expect(after.audit_entry).toEqual(expect.arrayContaining(before.audit_entry));
  const changed = { delivery: [], audit_entry: [], account_channel: [], inbox_change: [] };
  expect({ ...after, ...changed }).toEqual({ ...before, ...changed });
  expect(await query(there, "insert into organization (name) values ('Next') returning id")).toEqual([
    { id: 2 },
  ]);
  await expect(restoreBackup(there, original, clockAt(0))).rejects.toThrow('has data in it');
}, 180_000);

test('a copy sends nothing that was due before it was restored, and waits with the rest', async () => {
  const pool = await emptyDatabase();
  const clock = clockAt(72);
  const pending = await restoreBackup(pool, original, clock);
  expect(Math.min(pending.passedEvents, pending.passedCalls, pending.events, pending.calls)).toBeGreaterThan(
    0,
  );
  const now = `'${clock.now().toISOString()}'`;
  expect(
    await query(
      pool,
      `select
      (select count(*) from delivery where status in ('Queued', 'Sending')) as leaving,
      (select count(*) from occurrence where status = 'Scheduled' and due_at <= ${now}) as due,
      (select count(*) from survey_call where next_at <= ${now}) as calls,
      (select count(*) from account_channel where paused_at is not null and retry_at is null) as paused`,
    ),
  ).toEqual([{ leaving: 0, due: 0, calls: 0, paused: 9 }]);
});

test('a file that is cut short, damaged, newer or no backup is refused, and leaves nothing behind', async () => {
  const pool = await emptyDatabase();
  const zipped = await readFile(original);
  const text = gunzipSync(zipped).toString();
  const refusal = async (content) => {
    await writeFile(join(folder, 'bad'), content);
    return restoreBackup(pool, join(folder, 'bad'), clockAt(0)).catch(({ message }) => message);
  };
  expect(await refusal('name,phone\n')).toContain('is no backup');
  expect(await refusal(gzipSync('{}\n'))).toContain('is not a Hearthline backup');
  expect(await refusal(gzipSync(text.replace('"001-', '"999-later","001-')))).toContain('newer release');
  expect(await refusal(zipped.subarray(0, zipped.length >> 1))).toContain('is damaged');
  expect(await refusal(gzipSync(text.replace(/\["end".*/, '')))).toContain('is not whole');
  const withAccount = (row: string) => gzipSync(text.replace(/(\["table","account"\]\n).*/, `$1${row}`));
  expect(await refusal(withAccount('{"id":'))).toMatch(/is damaged: .*json/);
  expect(await refusal(withAccount('{}'))).toMatch(/is damaged: .*"account"/);
  expect(await query(pool, 'select id from account')).toEqual([]);
});
