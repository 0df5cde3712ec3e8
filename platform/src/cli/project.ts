import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ArtifactVersion } from '@hearthline/shared-api/releases';
import * as v from 'valibot';
import { MANIFEST_FILE } from '../manifest';
import { Failure, messageOf } from './failure';

/** The package of a remote, or of the host. */
export interface Project {
  dir: string;
  kind: 'remote' | 'host';
  name: string;
  version: string;
}

/** A folder, then each of its parents. */
export const upwardsFrom = (dir: string): string[] =>
  dirname(dir) === dir ? [dir] : [dir, ...upwardsFrom(dirname(dir))];

/** Undefined when there is no such file. */
export function readJson(file: string): Record<string, unknown> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return { ...JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')) };
  } catch (error) {
    throw new Failure('usage', `${file} is not valid JSON: ${messageOf(error)}`);
  }
}

/** The package that holds this folder, if it is a remote or the host. */
export function findProject(start: string): Project | undefined {
  const dir = upwardsFrom(start).find((one) => existsSync(join(one, 'package.json')));
  if (!dir) return undefined;
  const { name, version } = readJson(join(dir, 'package.json')) ?? {};
  const kind = name === '@hearthline/host' ? 'host' : 'remote';
  if (kind === 'remote' && !existsSync(join(dir, 'src', 'remote.ts'))) return undefined;
  if (!v.is(ArtifactVersion, version))
    throw new Failure('usage', `${join(dir, 'package.json')} needs a version like 1.4.0 or 1.4.0-beta.1.`);
  // The declaration decides the name, but only a build can read it.
  const declared = readJson(join(dir, 'dist', MANIFEST_FILE))?.name;
  return { dir, kind, version, name: String(declared ?? String(name).replace(/^(@.*\/)?(remote-)?/, '')) };
}

export function requireProject(start: string, otherwise = ''): Project {
  const project = findProject(start);
  if (project) return project;
  throw new Failure(
    'usage',
    `${start} holds no remote. Run this in a folder with package.json and src/remote.ts${otherwise}.`,
  );
}
