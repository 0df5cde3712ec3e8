import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { systemClock } from '../core/clock';
import { appliedMigrations } from '../core/database/migrate';
import { type Environment, readSettings } from '../core/settings';
import { StartupError } from '../core/startup-error';
import { encryptionFor, isEncrypted, readIdentities } from '../operations/backup/encryption';
import { readHeader } from '../operations/backup/read-backup';
import { restoreBackup } from '../operations/backup/restore-backup';
import { backupName, copyBackup, writeBackup } from '../operations/backup/write-backup';
import { askForBackup } from '../operations/embedded-upkeep';
import { isHeldByPortal, mayHaveDatabase, withPool } from './with-pool';

/** Each resolves with what to tell the operator. */

export async function backUp(environment: Environment, given?: string): Promise<string> {
  const settings = readSettings(environment);
  const now = systemClock.now();
  const recipient = settings.BACKUP_RECIPIENT;
  await encryptionFor(recipient);
  const file = resolve(given ?? backupName(now.toISOString().slice(0, 19).replaceAll(':', ''), recipient));
  if (existsSync(file)) throw new StartupError(`${file} exists already. Choose another name.`);
  if (!existsSync(dirname(file))) throw new StartupError(`There is no folder ${dirname(file)}.`);
  if (!mayHaveDatabase(settings))
    throw new StartupError(`There is no database in ${settings.DATA_DIR}. Check DATA_DIR and DATABASE_URL.`);

  if (await isHeldByPortal(settings)) {
    const made = await askForBackup(settings.DATA_DIR, recipient);
    await copyBackup(made, file).finally(() => rm(made));
  } else {
    await withPool(settings, async (pool) => {
      if ((await appliedMigrations(pool)).length === 0)
        throw new StartupError('The database is empty. Check DATA_DIR and DATABASE_URL.');
      await writeBackup(pool, file, now, recipient);
    });
  }
  return (await isEncrypted(file))
    ? `Wrote ${file}. It is encrypted, and only the secret key of BACKUP_RECIPIENT opens it.`
    : `Wrote ${file}. It holds everyone's details unencrypted, so keep it safe, or set BACKUP_RECIPIENT.`;
}

export async function restore(environment: Environment, file: string, identityFile?: string) {
  const identities = identityFile ? await readIdentities(identityFile) : [];
  await readHeader(file, identities);
  const copy = await withPool(readSettings(environment), (pool) =>
    restoreBackup(pool, file, systemClock, identities),
  );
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
