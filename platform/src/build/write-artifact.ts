import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { MANIFEST_FILE } from '../manifest';
import type { Artifact } from './build-artifact';

const brotli = promisify(brotliCompress);

/**
 * With `precompress`, each script gets its best brotli form beside it. That takes seconds, which are better
 * spent here than when a server starts.
 */
export async function writeArtifact(
  { manifest, files }: Artifact,
  dir: string,
  { precompress }: { precompress: boolean },
): Promise<void> {
  await Promise.all(
    [...files].map(async ([name, content]) => {
      const path = join(dir, name);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, content);
      if (precompress && name.endsWith('.js')) await writeFile(`${path}.br`, await brotli(content));
    }),
  );
  await writeFile(join(dir, MANIFEST_FILE), JSON.stringify(manifest, null, 2));
}
