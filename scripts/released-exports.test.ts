import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { missingFromRecord } from '../server/src/testing/released-record';

const ROOT = join(__dirname, '..');
const SHOWN = ['ContentDraft', 'Label', 'countUnreadConversations', 'defineCall'];

async function exportsOf(file: string): Promise<string[]> {
  const options = {
    bundle: true,
    packages: 'external',
    external: ['*.css'],
    format: 'esm',
    write: false,
    logLevel: 'silent',
  } as const;
  const { metafile } = await build({ ...options, entryPoints: [file], metafile: true });
  return Object.values(metafile.outputs)[0].exports;
}

test('no value that a shared package promises is ever removed', async () => {
  const present = {};
  for (const folder of ['platform', 'shared-api', 'shared-auth', 'shared-ui']) {
    const { name, exports } = JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
    for (const [path, file] of Object.entries<string>(exports))
      present[name + path.slice(1)] = await exportsOf(join(ROOT, folder, file));
  }
  // A remote bundles shared-api, so of that only the names in the manual are promised.
  const api = Object.keys(present).filter((entry) => entry.startsWith('@hearthline/shared-api'));
  const kept = Object.entries(present).map(([entry, names]) => [
    entry,
    api.includes(entry) ? names.filter((name) => SHOWN.includes(name)) : names,
  ]);
  expect(missingFromRecord(join(ROOT, 'fixtures/released/exports.txt'), Object.fromEntries(kept))).toEqual(
    [],
  );
});
