import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { sourceFiles } from '../platform/src/cli/template/source-files';
import { missingFromRecord } from '../server/src/testing/released-record';

const ROOT = join(__dirname, '..');
const read = (...path: string[]) => readFileSync(join(ROOT, ...path), 'utf8');

/** The code that a remote's team is shown: that of its manual, and what `create` writes. */
const SHOWN = [
  ...['remotes', 'widgets', 'slots', 'embedding'].flatMap(
    (page) => read('docs', `${page}.md`).match(/```[^]*?```|`[^`]+`/g) ?? [],
  ),
  ...Object.values(sourceFiles('menus')),
].join('\n');
const SHOWN_NAMES = new Set(SHOWN.match(/(?<![\w…-])\w+/g));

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

test("no name that the docs have shown to a remote's team is ever removed", async () => {
  const present = {};
  for (const folder of ['platform', 'shared-api', 'shared-auth', 'shared-ui']) {
    const { name, exports } = JSON.parse(read(folder, 'package.json'));
    for (const [path, file] of Object.entries<string>(exports)) {
      const entry = name + path.slice(1);
      const names = await exportsOf(join(ROOT, folder, file));
      // Only what is shown is added to the record. What is in it stays promised, whatever the docs say later.
      if (!process.env.RECORD_RELEASE) present[entry] = names;
      else if (path === '.' || SHOWN.includes(entry))
        present[entry] = names.filter((one) => SHOWN_NAMES.has(one));
    }
  }
  expect(missingFromRecord(join(ROOT, 'fixtures/released/exports.txt'), present)).toEqual([]);
});
