import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MANIFEST_FILE, parseManifest } from '@hearthline/platform/manifest';
import { RELEASE_CHANNELS } from '@hearthline/shared-api/releases';
import semver from 'semver';
import { DAY } from '../../core/clock';
import { type Database, type Tx, withinAccount } from '../../core/database/database';
import { isOutage } from '../../core/database/outage';
import { StartupError } from '../../core/startup-error';
import { countAttempt } from '../../core/throttle';
import { listAccountIds, tellAdmins } from '../identity';
import { findArtifact, publishArtifact } from './artifacts';
import { findChannel } from './channels';
import type { Lineups } from './lineups';
import { promote } from './promotions';
import type { Origin } from './tables';
import { upgrade } from './upgrade';

function unlessAbsent(error: unknown): undefined {
  if ((error as { code?: string }).code !== 'ENOENT') throw error;
}

async function publishFolder(database: Database, folder: string, userName: string, origin: Origin) {
  try {
    const manifest = parseManifest(JSON.parse(await readFile(join(folder, MANIFEST_FILE), 'utf8')));
    const read = (file: string) => readFile(join(folder, file)).catch(unlessAbsent);
    const isKnown = await database.acrossAccounts((tx) => findArtifact(tx, manifest));
    const isNew = !isKnown && (await publishArtifact(database, { userName }, origin, manifest, read));
    return { name: manifest.name, version: manifest.version, isNew };
  } catch (error) {
    if (isOutage(error)) throw error;
    const message = `The build in ${folder} cannot be published: ${(error as Error).message}`;
    throw new StartupError(message, { cause: error });
  }
}

/** Publishes the build in each sub-folder. */
export async function publishFolders(database: Database, dir: string, publisher: string, origin: Origin) {
  const entries = (await readdir(dir, { withFileTypes: true }).catch(unlessAbsent)) ?? [];
  const builds = [];
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    builds.push(await publishFolder(database, join(dir, name), publisher, origin));
  }
  return builds;
}

/** Publishes the builds that ship with the product, and upgrades the channels to them. */
export async function releaseBundledArtifacts(database: Database, lineups: Lineups, dir: string) {
  const builds = await publishFolders(database, dir, 'Hearthline', 'bundled');
  const versions = Object.fromEntries(builds.map(({ name, version }) => [name, version]));
  // Without a host there are no pages, but the API and the workers can still run.
  if (versions.host) await database.acrossAccounts((tx) => upgrade(tx, lineups, versions));
}

/** Once a day at most, however many processes start. */
export async function tellOfFailedUpgrade(tx: Tx): Promise<void> {
  if (await countAttempt(tx, { key: 'told of a failed upgrade', allowed: 1, windowMs: DAY })) return;
  const notice = {
    subject: "Hearthline's pages could not be updated",
    text: 'Hearthline has started, and messages go out as usual, but it could not put its own version of the pages live. Whoever runs Hearthline for you can find the cause in its log. It tries again at its next start.',
    path: '/',
  };
  for (const id of await listAccountIds(tx)) await withinAccount(tx, id, (own) => tellAdmins(own, notice));
}

/** Promotes the demo's builds oldest first, as their team would have, so that there is something to roll back. */
export async function releaseDemoArtifacts(database: Database, lineups: Lineups, dir: string): Promise<void> {
  const team = { userName: 'The demo' };
  const builds = await publishFolders(database, dir, team.userName, 'team');
  if (!builds.some(({ isNew }) => isNew)) return;
  builds.sort((a, b) => semver.compare(a.version, b.version));
  await database.acrossAccounts(async (tx) => {
    for (const name of RELEASE_CHANNELS) {
      const channel = await findChannel(tx, name);
      if (!channel) continue;
      for (const build of builds) {
        const problems = await lineups.problems(tx, channel.versions, { [build.name]: build.version });
        if (problems.length === 0) await promote(tx, lineups, team, name, build);
      }
    }
  });
}
