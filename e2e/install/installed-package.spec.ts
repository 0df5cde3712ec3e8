import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { type Portal, startPortal } from '../support/portal';
import { remoteTeam } from '../support/remote-team';
import { signIn } from '../support/sign-in';
import { broadcastToFamilies, channelSummary, goTo } from '../support/steps';
import { expect, test as base } from '../support/test';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const ROSTER = 'First Name,Last Name,Type,Mobile,Text Opt In\nWei,Nguyen,Family,305-555-0198,yes\n';
// The pnpm that runs this test hands down its name and that it has installed, which a user's shell does not.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^p?npm_config_(user_agent|verify_deps_before_run)$/i.test(name),
  ),
);
const npm = (cwd: string, ...args: string[]) => promisify(execFile)('npm', args, { cwd, env });

async function pack(folder: string): Promise<string> {
  await npm(CHECKOUT, 'pack', '--pack-destination', folder);
  return `./${(await readdir(folder))[0]}`;
}

/** `source` gives what `npm install` is asked for. */
const installedFrom = (source: (folder: string) => Promise<string>) =>
  base.extend<object, { installedIn: string }>({
    installedIn: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      async ({}, use) => {
        const folder = await mkdtemp(join(tmpdir(), 'hearthline-install-'));
        try {
          const product = await source(folder);
          await writeFile(join(folder, 'package.json'), '{ "private": true }');
          await npm(folder, 'install', '--no-audit', '--no-fund', product);
          await use(folder);
        } finally {
          await rm(folder, { recursive: true, force: true });
        }
      },
      { scope: 'worker', timeout: 900_000 },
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
const test = installedFrom(pack);
// A git install takes the last commit, not the working folder.
const gitTest = installedFrom(async () => `git+file://${CHECKOUT}`);

async function doMainJob({ page, portal }: { page: Page; portal: Portal }) {
  await signIn(page, 'harbor@demo.example');
  await goTo(page, 'Import');
  await page
    .getByLabel('Roster file')
    .setInputFiles({ name: 'roster.csv', mimeType: 'text/csv', buffer: Buffer.from(ROSTER) });
  await page.getByRole('button', { name: 'Import 1 profile' }).click();
  await expect(page.getByText('1 profile created')).toBeVisible();
  await broadcastToFamilies(page, 'Picnic', 'Join us on Saturday.');
  await expect(channelSummary(page, 'SMS')).toContainText(/1 sent.*0 failed/);

  const phone = await page.context().newPage();
  await phone.goto(portal.phoneUrl);
  await phone
    .getByRole('region', { name: 'Recipients' })
    .getByRole('link', { name: '(305) 555-0198' })
    .click();
  await expect(phone.getByRole('log')).toContainText('Picnic: Join us on Saturday.');
  await phone.getByLabel('Reply').fill('We will be there.');
  await phone.getByRole('button', { name: 'Send' }).click();
  await expect(phone.getByRole('status')).toHaveText('The portal accepted your text.');

  await goTo(page, 'SMS Inbox');
  await page.getByRole('list', { name: 'Conversations' }).getByRole('link', { name: 'Wei Nguyen' }).click();
  await expect(page.getByRole('log')).toContainText('We will be there.');
}

test('installed from its tarball, the demo runs the main job', doMainJob);

gitTest('installed from a git URL, the demo runs the main job', doMainJob);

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
