import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST_FILE, parseManifest } from '@hearthline/platform/manifest';
import type { Database } from '../../core/database/database';
import { StartupError } from '../../core/startup-error';
import { findManifest, publishArtifact } from './artifacts';
import { pointChannel, PRODUCTION } from './channels';

function unlessAbsent(error: unknown): undefined {
  if ((error as { code?: string }).code !== 'ENOENT') throw error;
}

async function publishFolder(database: Database, folder: string): Promise<[name: string, version: string]> {
  try {
    const manifest = parseManifest(JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8')));
    const { name, version } = manifest;
    if (!(await database.acrossAccounts((tx) => findManifest(tx, name, version)))) {
      await publishArtifact(database, manifest, (file) => readFile(join(folder, file)).catch(unlessAbsent));
    }
    return [name, version];
  } catch (error) {
    throw new StartupError(`The build in ${folder} cannot be published: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

/** Publishes the builds that ship with the product and puts them live, all of them or none. */
export async function releaseBundledArtifacts(database: Database, dir: string): Promise<void> {
  const entries = (await readdir(dir, { withFileTypes: true }).catch(unlessAbsent)) ?? [];
  const versions: Record<string, string> = {};
  for (const entry of entries.filter((one) => one.isDirectory())) {
    const [name, version] = await publishFolder(database, join(dir, entry.name));
    versions[name] = version;
  }
  // Without a host there are no pages, but the API and the workers can still run.
  if (!versions.host) return;
  await database.acrossAccounts((tx) => pointChannel(tx, { userName: 'Hearthline' }, PRODUCTION, versions));
}
