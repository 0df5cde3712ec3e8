import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startPortal } from '../support/portal';
import { remoteTeam } from '../support/remote-team';
import { signIn } from '../support/sign-in';
import { expect, test as base } from '../support/test';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd });

const test = base.extend<object, { installedIn: string }>({
  installedIn: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'hearthline-install-'));
      try {
        await npm(CHECKOUT, 'pack', '--pack-destination', folder);
        const [tarball] = await readdir(folder);
        await writeFile(join(folder, 'package.json'), '{ "private": true }');
        await npm(folder, 'install', '--no-audit', '--no-fund', `./${tarball}`);
        await use(folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    },
    { scope: 'worker', timeout: 600_000 },
  ],
  portal: [
    async ({ installedIn }, use) => {
      const portal = await startPortal({ program: join(installedIn, 'node_modules/.bin/hearthline') });
      await use(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 150_000 },
  ],
});

test('the packed product installs outside the checkout and runs its demo', async ({ page, portal }) => {
  await signIn(page, 'admin@demo.example');
  await page.goto('/profiles');
  await expect(page.getByRole('heading', { level: 1, name: 'Profiles' })).toBeVisible();

  await page.goto(portal.phoneUrl);
  await expect(page.getByRole('heading', { name: 'Sandbox phone' })).toBeVisible();
});

test('its hearthline-remote creates a remote and releases it', async ({ page, portal, installedIn }) => {
  test.setTimeout(600_000);
  const tool = join(installedIn, 'node_modules/.bin/hearthline-remote');
  const dir = await mkdtemp(join(tmpdir(), 'hearthline-team-'));
  try {
    const team = await remoteTeam(portal.url, 'menus', dir);
    await team.run(tool, 'create', 'menus', '--dir', dir);
    await team.install();
    for (const command of ['build', 'publish', 'promote']) await team.run(tool, command);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }

  await signIn(page, 'frontdesk@demo.example');
  await page.goto('/menus');
  await expect(page.getByRole('heading', { level: 1, name: 'menus' })).toBeVisible();
});
