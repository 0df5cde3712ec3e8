import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import { oldestSyntaxPlugin } from './oldest-syntax-plugin';
import { OLDEST_BROWSERS } from '../manifest';

const ROOT = join(__dirname, '../../..');

async function build(source: string): Promise<string> {
  const dir = mkdtempSync(join(tmpdir(), 'hearthline-syntax-'));
  try {
    writeFileSync(join(dir, 'library.js'), source);
    const config = { mode: 'production', context: dir, entry: './library.js', output: { path: dir } };
    const stats = await promisify(webpack)({
      ...config,
      optimization: { minimize: false },
      plugins: [oldestSyntaxPlugin],
    });
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
    return readFileSync(join(dir, 'main.js'), 'utf8');
  } finally {
    rmSync(dir, { recursive: true });
  }
}

test('the build rewrites syntax that Safari 16.0 lacks, and fails where it cannot', async () => {
  expect(await build('self.A = class { static { self.b = /\\p{L}/u; } };')).not.toContain('static {');
  await expect(build('self.a = /(?<=a)b/;')).rejects.toThrow(/Lookbehind[^]*self\.a = /);
});

test('the linter refuses what the oldest browsers lack, and only that', () => {
  const lacking = [
    'URL.canParse("")',
    'Object.groupBy([], String)',
    'Promise.withResolvers()',
    'requestIdleCallback(alert)',
    'document.body.checkVisibility()',
  ];
  const input = [...lacking, 'AbortSignal.timeout(1)', 'AbortSignal.any([])', 'Object.hasOwn({}, "")'].join(
    ';\n',
  );
  const eslint = [
    join(ROOT, 'node_modules/eslint/bin/eslint.js'),
    '--format=json',
    '--stdin',
    '--stdin-filename=remote-inbox/src/page.ts',
  ];
  let report = '[]';
  try {
    execFileSync(process.execPath, eslint, { cwd: ROOT, input });
  } catch ({ stdout }) {
    report = String(stdout);
  }
  expect(JSON.parse(report)[0].messages.map(({ line }) => lacking[line - 1])).toEqual(lacking);
});

test('the README names the oldest browsers', () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  for (const [name, version] of Object.entries(OLDEST_BROWSERS))
    expect(readme).toContain(`${name} ${parseFloat(version)}`);
});
