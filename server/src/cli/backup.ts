import { existsSync } from 'node:fs';
import { copyFile, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { systemClock } from '../core/clock';
import { isDataFolderInUse } from '../core/data-folder';
import { appliedMigrations } from '../core/database/migrate';
import { type Environment, readSettings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import { readHeader } from '../operations/backup/read-backup';
import { restoreBackup } from '../operations/backup/restore-backup';
import { writeBackup } from '../operations/backup/write-backup';
import { askForBackup } from '../operations/embedded-upkeep';
import { mayHaveDatabase, withPool } from './with-pool';

/** Each resolves with what to tell the operator. */

export async function backUp(environment: Environment, given?: string): Promise<string> {
  const settings = readSettings(environment);
  const now = systemClock.now();
  const file = resolve(given ?? `hearthline-${now.toISOString().slice(0, 19).replaceAll(':', '')}.backup`);
  if (existsSync(file)) throw new StartupError(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new StartupError(`There is no folder ${dirname(file)}.`);
  if (!mayHaveDatabase(settings))
    throw new StartupError(`There is no database in ${settings.DATA_DIR}. Check DATA_DIR and DATABASE_URL.`);

  const isRunning = () => isDataFolderInUse(settings.DATA_DIR);
  if (!settings.DATABASE_URL && (await isRunning())) {
    const made = await askForBackup(settings.DATA_DIR, isRunning);
    await copyFile(made, `${file}.part`);
    await rename(`${file}.part`, file);
    await rm(made);
  } else {
    await withPool(settings, async (pool) => {
      if ((await appliedMigrations(pool)).length === 0)
        throw new StartupError('The database is empty. Check DATA_DIR and DATABASE_URL.');
      await writeBackup(pool, file, now);
    });
  }
  return `Wrote ${file}. It holds everyone's details unencrypted, so keep it safe.`;
}

export async function restore(environment: Environment, file: string): Promise<string> {
  await readHeader(file);
  const copy = await withPool(readSettings(environment), (pool) => restoreBackup(pool, file, systemClock));
  return [
    `Restored the backup of ${copy.takenAt}. Sending is paused until each account's Admin resumes it in the top bar.`,
    'These may have gone from the original since, and will not go from this copy:',
    `  ${copy.inDoubt} messages, now Unknown`,
    `  ${copy.passedEvents} occurrences, now missed`,
    `  ${copy.passedCalls} follow-up calls, now for a nurse to review`,
    'Still to come:',
    `  ${copy.waiting} held messages`,
    `  ${copy.events} events and series`,
    `  ${copy.calls} follow-up calls`,
  ].join('\n');
}
