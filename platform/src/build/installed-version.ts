import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import semver from 'semver';
import { packageOf, SHARED_MODULES } from '../shared-modules';

/** By folder, since a package need not export its package.json. */
function installedVersion(dir: string, name: string): string | undefined {
  const file = join(dir, 'node_modules', name, 'package.json');
  if (existsSync(file)) return (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
  return dirname(dir) === dir ? undefined : installedVersion(dirname(dir), name);
}

/** The version of each shared package that a package has installed. */
export function sharedVersions(dir: string): Record<string, string> {
  return Object.fromEntries(
    SHARED_MODULES.map(packageOf).flatMap((name) => {
      const version = installedVersion(dir, name);
      return version ? [[name, version]] : [];
    }),
  );
}

/** Any patch of the same minor version will do, and any later minor. */
export const rangeFrom = (version: string): string => `^${semver.major(version)}.${semver.minor(version)}.0`;

export function apiRange(dir: string): string {
  const version = installedVersion(dir, '@hearthline/shared-api');
  if (!version)
    throw new Error(`@hearthline/shared-api must be installed in ${dir}: it gives the API's version.`);
  return rangeFrom(version);
}
