import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { packPackages } from './packed-packages';
import { nodeBundle } from './server-bundle';

/** shared-api is bundled in, and a remote always installs it beside platform. */
const PLATFORM = ['platform', 'shared-api'];

async function bundle(entry: string, installedWith: string[], banner = ''): Promise<Buffer> {
  const { outputFiles } = await build({
    ...nodeBundle(installedWith),
    entryPoints: [entry],
    banner: { js: banner },
    write: false,
  });
  return Buffer.concat(outputFiles.map((file) => file.contents));
}

/** Puts the `hearthline-remote` command in a folder, with the packed packages that it gives a new remote. */
export async function buildRemoteTool(dir: string): Promise<void> {
  const command = (folders: string[]) => bundle('platform/src/cli/main.ts', folders, '#!/usr/bin/env node');
  await writeFile(join(dir, 'hearthline-remote.js'), await command(['.']), { mode: 0o755 });
  await packPackages(join(dir, 'vendor'), [
    ['bin/hearthline-remote.js', await command(PLATFORM)],
    ['bin/compiler.js', await bundle('platform/src/cli/compiler/index.ts', PLATFORM)],
  ]);
}
