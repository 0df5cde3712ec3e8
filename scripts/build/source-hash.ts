import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

export const TESTS = /\.test\.tsx?$/;
const NOT_IN_THE_PORTAL = /\.test\.tsx?$|(^|\/)testing\/|^platform\/src\/cli\//;

export function filesIn(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'));
}

/** A hash of all that goes into a build of these packages. It is the same on every machine. */
export function sourceHash(root: string, folders: string[], leftOut = NOT_IN_THE_PORTAL): string {
  const files = [
    'pnpm-lock.yaml',
    ...filesIn(root, 'scripts/build'),
    ...folders.flatMap((folder) => [`${folder}/package.json`, ...filesIn(root, `${folder}/src`)]),
  ];
  const hash = createHash('sha256');
  for (const file of files.filter((one) => !leftOut.test(one)).sort()) {
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest('hex').slice(0, 8);
}
