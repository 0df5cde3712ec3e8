import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../support/pins-file';

/** The `hearthline` program of an earlier commit. It is built once, outside this workspace, and kept. */
export function programOf(commit: string): string {
  const dir = join(tmpdir(), `release-${commit}`);
  const program = join(dir, 'dist', 'server', 'hearthline.js');
  if (!existsSync(join(dir, 'package.json'))) {
    mkdirSync(dir, { recursive: true });
    const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
    execFileSync('tar', ['-x', '-C', dir], { input: archive });
  }
  // The build skips what is unchanged, and finishes one that was cut short.
  execFileSync('npx', ['--yes', 'pnpm@10.34.10', 'run', 'build'], { cwd: dir, stdio: 'inherit' });
  return program;
}
