import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import semver from 'semver';
import { packageOf, SHARED_MODULES } from '../shared-modules';

/** By folder, since a package need not export its package.json. */
function installedVersion(dir: string, name: string): string | undefined {
  const file = (createRequire(join(dir, 'package.json')).resolve.paths(name) ?? [])
    .map((modules) => join(modules, name, 'package.json'))
    .find((candidate) => existsSync(candidate));
  return file && (JSON.parse(readFileSync(file, 'utf8')) as { version: string }).version;
}

/** The version of each shared package that a package has, or else the one that the platform has. */
export function sharedVersions(dir: string): Record<string, string> {
  return Object.fromEntries(SHARED_MODULES.map(packageOf).map((name) => [name, versionFor(dir, name)]));
}

export const apiRange = (dir: string): string => rangeFrom(versionFor(dir, '@hearthline/shared-api'));

/** Any patch of the same minor version will do, and any later minor. */
export const rangeFrom = (version: string): string => `^${semver.major(version)}.${semver.minor(version)}.0`;

function versionFor(dir: string, name: string): string {
  const version = installedVersion(dir, name) ?? installedVersion(import.meta.dirname, name);
  if (!version) throw new Error(`${name} is not installed in ${dir}.`);
  return version;
}
