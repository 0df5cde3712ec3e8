import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startPortal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { expect, test as base } from '../support/test';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd });

const test = base.extend({
  portal: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'hearthline-install-'));
      try {
        await npm(CHECKOUT, 'pack', '--pack-destination', folder);
        const [tarball] = await readdir(folder);
        await writeFile(join(folder, 'package.json'), '{ "private": true }');
        await npm(folder, 'install', '--no-audit', '--no-fund', `./${tarball}`);

        const portal = await startPortal({ program: join(folder, 'node_modules/.bin/hearthline') });
        await use(portal);
        await portal.stop();
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

test('the packed product installs outside the checkout and runs its demo', async ({ page, portal }) => {
  await signIn(page, 'admin@demo.example');
  await page.goto('/profiles');
  await expect(page.getByRole('heading', { level: 1, name: 'Profiles' })).toBeVisible();

  await page.goto(portal.phoneUrl);
  await expect(page.getByRole('heading', { name: 'Sandbox phone' })).toBeVisible();
});
