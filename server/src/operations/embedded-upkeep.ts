import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE, SECOND } from '../core/clock';
import type { Context } from '../core/context';
import { openEmbeddedPool } from '../core/database/embedded-pool';
import { embeddedFolder } from '../core/database/open-pool';
import { type Pool, withConnection } from '../core/database/pool';
import { createLoop } from '../core/loop';
import { StartupError } from '../core/startup-error';
import { rowsOf } from './backup/format';
import { writeBackup } from './backup/write-backup';

const BACKUPS_KEPT = 7;
/** Small hours across the United States. */
const DAILY_HOUR_UTC = 8;
const DAILY = /^hearthline-\d{4}-\d\d-\d\d\.backup$/;

const pathsIn = (dataFolder: string) => ({
  backups: join(dataFolder, 'backups'),
  copy: join(dataFolder, 'database.copy'),
  wanted: join(dataFolder, 'backup-wanted'),
  started: join(dataFolder, 'backup-started'),
  made: join(dataFolder, 'backup-made'),
});

/** Only one process can open the embedded database, so another has to ask it. Resolves with the file, which is the caller's to remove. */
export async function askForBackup(dataFolder: string, isRunning: () => Promise<boolean>): Promise<string> {
  const { wanted, started, made } = pathsIn(dataFolder);
  await rm(made, { force: true });
  await writeFile(wanted, '');
  while (existsSync(wanted) || existsSync(started)) {
    if (!(await isRunning())) break;
    await pause(200);
  }
  if (existsSync(made)) return made;
  await rm(wanted, { force: true });
  throw new StartupError('The running portal did not make the backup. Its log says why.');
}

/** The embedded engine does nothing by itself: no statistics, no vacuum and no backup. */
export function createEmbeddedUpkeep({ config, clock, log }: Context, pool: Pool) {
  const paths = pathsIn(config.settings.DATA_DIR);
  const run = (statement: string) => withConnection(pool, (connection) => connection.query(statement));
  let [analyseAt, doneDay] = [0, ''];

  /** The portal waits only while the files are copied. The slow part reads the copy. */
  async function backUp(file: string): Promise<void> {
    await rm(paths.copy, { recursive: true, force: true });
    try {
      await withConnection(pool, async (connection) => {
        await connection.query('checkpoint');
        await cp(embeddedFolder(config.settings.DATA_DIR), paths.copy, { recursive: true });
      });
      const copy = await openEmbeddedPool(paths.copy);
      await writeBackup(copy, file, clock.now()).finally(() => copy.end());
    } finally {
      await rm(paths.copy, { recursive: true, force: true });
    }
  }

  async function eachTable(condition: string, statement: string): Promise<void> {
    const tables = await withConnection(pool, (connection) =>
      rowsOf<{ name: string }>(
        connection,
        `select oid::regclass::text as name from pg_class where relkind = 'r' and relnamespace::regnamespace::text in ('public', 'pgboss') and ${condition}`,
      ),
    );
    for (const { name } of tables) await run(`${statement} ${name}`);
  }

  async function doDaily(day: string): Promise<void> {
    await eachTable('true', 'vacuum (analyze)');
    await run('checkpoint');
    await mkdir(paths.backups, { recursive: true, mode: 0o700 });
    const file = join(paths.backups, `hearthline-${day}.backup`);
    if (!existsSync(file)) await backUp(file);
    const kept = (await readdir(paths.backups)).filter((name) => DAILY.test(name)).sort();
    for (const name of kept.slice(0, -BACKUPS_KEPT)) await rm(join(paths.backups, name));
  }

  return createLoop(log, SECOND / 2, async () => {
    if (existsSync(paths.wanted)) {
      await rename(paths.wanted, paths.started);
      await backUp(paths.made).finally(() => rm(paths.started));
    }
    const now = clock.now().getTime();
    // The first minute after a start belongs to what has been waiting.
    analyseAt ||= now + MINUTE;
    if (now < analyseAt) return undefined;
    analyseAt = now + MINUTE;
    await eachTable('pg_relation_size(oid) / 8192 > 2 * relpages + 20', 'analyze');
    const day = new Date(now - DAILY_HOUR_UTC * 60 * MINUTE).toISOString().slice(0, 10);
    if (day === doneDay) return undefined;
    doneDay = day;
    await doDaily(day);
    return undefined;
  });
}
