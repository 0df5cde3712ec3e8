import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(__dirname, '..', '..');
const PRINT_VERSIONS = `
  import { allTargets } from './scripts/build/targets.ts';
  console.log(JSON.stringify(allTargets().map((target) => [target.name, target.sourceVersion()])));`;

test('a change of one remote rebuilds that remote alone', () => {
  const copy = mkdtempSync(join(tmpdir(), 'hearthline-workspace-'));
  const isSource = (path) => !/(^|\/)(node_modules|dist|e2e|docs|\.[^/]+)$/.test(path.slice(ROOT.length));
  const versions = () =>
    JSON.parse(
      execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', PRINT_VERSIONS], {
        cwd: copy,
      }),
    );
  try {
    cpSync(ROOT, copy, { recursive: true, filter: isSource });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'));
    const before = new Map(versions());
    expect(before.size).toBeGreaterThan(readdirSync(ROOT).filter((one) => one.startsWith('remote-')).length);

    appendFileSync(join(copy, 'remote-people/src/remote.ts'), '// changed');

    const rebuilt = versions().filter(([name, version]) => before.get(name) !== version);
    expect(rebuilt.map(([name]) => name)).toEqual(['people']);
  } finally {
    rmSync(copy, { recursive: true });
  }
});
