import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as compiler from './compiler';
import { Failure } from './failure';
import { type Project, upwardsFrom } from './project';

/** A remote is built by the platform that it has installed, whichever copy of the tool was started. */
export async function loadCompiler({ dir }: Project): Promise<typeof compiler> {
  const file = upwardsFrom(dir)
    .map((one) => join(one, 'node_modules', '@hearthline', 'platform', 'bin', 'compiler.js'))
    .find((one) => existsSync(one));
  if (!file)
    throw new Failure('usage', `@hearthline/platform is not installed in ${dir}. Run npm install there.`);
  return import(pathToFileURL(file).href);
}
