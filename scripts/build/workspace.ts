import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');

const SCOPE = '@hearthline/';

interface PackageJson {
  version: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function readPackage(folder: string): PackageJson {
  return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')) as PackageJson;
}

/** The folders of the host and of every remote. */
export function browserFolders(): string[] {
  const isRemote = (folder: string) =>
    folder.startsWith('remote-') && existsSync(join(ROOT, folder, 'src', 'remote.ts'));
  return ['host', ...readdirSync(ROOT).filter(isRemote).sort()];
}

/** The folders of the demo's own remotes, one for each version. */
export function exampleFolders(): string[] {
  return readdirSync(join(ROOT, 'examples'))
    .map((name) => `examples/${name}`)
    .filter((folder) => existsSync(join(ROOT, folder, 'src', 'remote.ts')))
    .sort();
}

/** `remote-people` gives `people`, and `examples/tour-1` gives `tour-1`. */
export const artifactName = (folder: string): string => folder.replace(/^(remote-|examples\/)/, '');

/** A package's folder, and those of the workspace's packages that it depends on, however indirectly. */
export function withDependencies(folder: string): string[] {
  const folders = new Set([folder]);
  for (const one of folders) {
    for (const name of Object.keys(readPackage(one).dependencies ?? {})) {
      if (name.startsWith(SCOPE)) folders.add(name.slice(SCOPE.length));
    }
  }
  return [...folders].sort();
}
