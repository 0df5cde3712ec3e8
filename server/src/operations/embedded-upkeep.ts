import { existsSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { attempt } from '../core/attempt';
import { MINUTE, SECOND } from '../core/clock';
import type { Context } from '../core/context';
import { isDataFolderInUse, makePrivateFolder } from '../core/data-folder';
import { type Tx, withinAccount } from '../core/database/database';
import { openEmbeddedPool } from '../core/database/embedded-pool';
import { inBackground } from '../core/database/give-way';
import { embeddedFolder } from '../core/database/open-pool';
import { LONG_WORK_MS, type Pool, withConnection } from '../core/database/pool';
import { createLoop } from '../core/loop';
import { StartupError } from '../core/startup-error';
import { recordAudit } from '../modules/audit';
import { listAccountIds, tellAdmins } from '../modules/identity';
import { copyOpenDatabase } from './backup/copy-open-database';
import { isEncrypted } from './backup/encryption';
import { rowsOf } from './backup/format';
import { backupName, writeBackup } from './backup/write-backup';

const BACKUPS_KEPT = 7;
/** Small hours across the United States. */
const DAILY_HOUR_UTC = 8;
const DAILY = /^hearthline-\d{4}-\d\d-\d\d\.backup(\.age)?$/;
/** Opening after a crash replays all that was written since the last checkpoint. */
const CHECKPOINT_EVERY = 5 * MINUTE;

const pathsIn = (dataFolder: string) => ({
  backups: join(dataFolder, 'backups'),
  copy: join(dataFolder, 'database.copy'),
  wanted: join(dataFolder, 'backup-wanted'),
  started: join(dataFolder, 'backup-started'),
  made: join(dataFolder, 'backup-made'),
});

/** Only one process can open the embedded database, so another has to ask it. Resolves with the file, which is the caller's to remove. */
export async function askForBackup(dataFolder: string, recipient = ''): Promise<string> {
  const { wanted, started, made } = pathsIn(dataFolder);
  await rm(made, { force: true });
  await writeFile(`${wanted}.part`, recipient);
  await rename(`${wanted}.part`, wanted);
  const deadline = AbortSignal.timeout(LONG_WORK_MS);
  while (
    (existsSync(wanted) || existsSync(started)) &&
    !deadline.aborted &&
    (await isDataFolderInUse(dataFolder))
  )
    await pause(200);
  if (existsSync(made) && (!recipient || (await isEncrypted(made)))) return made;
  for (const path of [wanted, made]) await rm(path, { force: true });
  throw new StartupError('The running portal did not make the backup. Its log says why.');
}

async function tellOfFailedBackup(tx: Tx): Promise<void> {
  const task = "make today's backup";
  const notice = {
    subject: "Today's backup was not made",
    text: `Hearthline failed each time that it tried to ${task}. Its disk may be nearly full. Please tell whoever runs Hearthline for you, who can find the cause in its log.`,
    path: '/',
  };
  for (const id of await listAccountIds(tx)) {
    await withinAccount(tx, id, async (own) => {
      await recordAudit(own, { userName: 'Hearthline' }, { action: 'work.setAside', details: { task } });
      await tellAdmins(own, notice);
    });
  }
}

/** The embedded engine does nothing by itself: no statistics, no checkpoint, no vacuum and no backup. */
export function createEmbeddedUpkeep(context: Context, embedded: Pool) {
  const { config, clock, log } = context;
  const { BACKUP_RECIPIENT } = config.settings;
  const pool = embedded.forLongWork();
  const paths = pathsIn(config.settings.DATA_DIR);
  const run = (statement: string) =>
    inBackground(() => withConnection(pool, (connection) => connection.query(statement)));
  let [analyzeAt, checkpointAt, doneDay] = [0, 0, ''];

  /** The backup is read from a copy, in a thread of its own, so the portal does not wait for it. */
  async function backUp(file: string, recipient?: string): Promise<void> {
    await rm(paths.copy, { recursive: true, force: true });
    try {
      await copyOpenDatabase(embeddedFolder(config.settings.DATA_DIR), paths.copy);
      const copy = await openEmbeddedPool(paths.copy, LONG_WORK_MS, { isLowPriority: true });
      await writeBackup(copy, file, clock.now(), recipient).finally(() => copy.end());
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
    await makePrivateFolder(paths.backups);
    const file = join(paths.backups, backupName(day, BACKUP_RECIPIENT));
    if (!existsSync(file)) await backUp(file, BACKUP_RECIPIENT);
    const names = (await readdir(paths.backups)).sort();
    const old = names.filter((name) => DAILY.test(name)).slice(0, -BACKUPS_KEPT);
    const cutShort = names.filter((name) => name.endsWith('.part') && DAILY.test(basename(name, '.part')));
    for (const name of [...old, ...cutShort]) await rm(join(paths.backups, name));
  }

  async function step(): Promise<undefined> {
    if (existsSync(paths.wanted)) {
      await rename(paths.wanted, paths.started);
      const recipient = (await readFile(paths.started, 'utf8')) || BACKUP_RECIPIENT;
      await backUp(paths.made, recipient).finally(() => rm(paths.started));
    }
    const now = clock.now().getTime();
    // The first minute after a start belongs to what has been waiting.
    analyzeAt ||= now + MINUTE;
    if (now < analyzeAt) return undefined;
    analyzeAt = now + MINUTE;
    await eachTable('pg_relation_size(oid) / 8192 > 2 * relpages + 20', 'analyze');
    if (now >= checkpointAt) {
      checkpointAt = now + CHECKPOINT_EVERY;
      await run('checkpoint');
    }
    const day = new Date(now - DAILY_HOUR_UTC * 60 * MINUTE).toISOString().slice(0, 10);
    if (day === doneDay) return undefined;
    const daily = { key: `daily-upkeep:${day}`, run: () => doDaily(day), setAside: tellOfFailedBackup };
    if ((await attempt(context, daily)) !== 'failed') doneDay = day;
    return undefined;
  }

  return createLoop(log, SECOND / 2, step, LONG_WORK_MS);
}
