/** `playwright test`, which also takes `--pins FILE` in place of the setting PINS_FILE. */
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from './pins-file';

const given = process.argv
  .slice(2)
  .flatMap((one) => (one.startsWith('--pins=') ? ['--pins', one.slice(7)] : one));
const at = given.indexOf('--pins');
if (at >= 0) {
  const [, file] = given.splice(at, 2);
  if (!file) {
    console.error('--pins needs a file, as in: npm run e2e -- --pins pins.json');
    process.exit(2);
  }
  process.env.PINS_FILE = file;
}

const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
const { status } = spawnSync(process.execPath, [playwright, 'test', ...given], {
  cwd: join(ROOT, 'e2e'),
  stdio: 'inherit',
});
process.exit(status ?? 1);
