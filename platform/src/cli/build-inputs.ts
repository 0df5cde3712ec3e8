import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { MANIFEST_FILE } from '../manifest';
import { readJson, upwardsFrom } from './project';

const RECORD = join('dist', '.inputs.json');
const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock'];

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

const pathsIn = (folder: string) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path))
    : [];

function hashOf(dir: string, paths: string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.filter(isFile).sort()) {
    hash.update(`${relative(dir, file)}\0`).update(readFileSync(file));
  }
  return hash.digest('hex');
}

/** What shapes a build whether or not webpack reads it: the declaration, new files, and installed versions. */
export function sourcesHash(dir: string): string {
  const ours = upwardsFrom(dir).flatMap((one) =>
    ['platform', 'shared-api', 'shared-auth', 'shared-ui'].map((name) =>
      join(one, 'node_modules', '@hearthline', name),
    ),
  );
  return hashOf(dir, [
    ...[dir, ...ours].flatMap((one) => [join(one, 'package.json'), ...pathsIn(join(one, 'src'))]),
    ...upwardsFrom(dir).flatMap((one) => LOCKFILES.map((name) => join(one, name))),
  ]);
}

/** `sources` is from before the build, so that a save during it leaves the build stale. */
export function recordInputs(dir: string, sources: string, read: string[]): void {
  const files = read.filter(isFile);
  const record = { sources, files: files.map((file) => relative(dir, file)), hash: hashOf(dir, files) };
  writeFileSync(join(dir, RECORD), JSON.stringify(record));
}

/** Whether dist/ was built from what is here now. */
export function isBuilt(dir: string): boolean {
  const { sources, files, hash } = readJson(join(dir, RECORD)) ?? {};
  if (!Array.isArray(files) || !existsSync(join(dir, 'dist', MANIFEST_FILE))) return false;
  const read = files.map((file) => resolve(dir, String(file)));
  return sources === sourcesHash(dir) && hash === hashOf(dir, read);
}
