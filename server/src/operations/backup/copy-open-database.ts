import { copyFile, mkdir, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

const CONTROL = join('global', 'pg_control');
const LOG = 'pg_wal';

/** A table may be dropped meanwhile, which the log tells the copy. */
function unlessGone(error: NodeJS.ErrnoException): void {
  if (error.code !== 'ENOENT') throw error;
}

async function copyFolder(from: string, to: string, except?: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (!entry.isDirectory()) await copyFile(source, target).catch(unlessGone);
    else if (entry.name !== except) await copyFolder(source, target);
  }
}

/**
 * Copies the embedded database while it is being written to, as PostgreSQL's own base backup does. The tables' files
 * are of different moments, and the write-ahead log is copied after them. Opening the copy replays that log from the
 * last checkpoint, as after a crash, and so brings every page to one moment. A checkpoint meanwhile would discard a part
 * of the log, but this engine makes one only when it is asked, opened or closed.
 */
export async function copyOpenDatabase(folder: string, copy: string): Promise<void> {
  const control = await readFile(join(folder, CONTROL));
  await copyFolder(folder, copy, LOG);
  await copyFolder(join(folder, LOG), join(copy, LOG));
  if (!control.equals(await readFile(join(folder, CONTROL))))
    throw new Error('The database made a checkpoint while it was being copied');
}
