import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { remoteTeam } from '../support/remote-team';
import { signIn } from '../support/sign-in';
import { expect, skipUnderPins, test } from '../support/test';

const TOOL = fileURLToPath(new URL('../../dist/tool/hearthline-remote.js', import.meta.url));
const PAGE = 'src/features/home/home-page.tsx';
const FIRST = 'The first page of a new remote.';
const SECOND = 'This week in the dining room.';

skipUnderPins();
test.describe.configure({ mode: 'serial', timeout: 600_000 });

let dir: string;
test.beforeAll(async () => void (dir = await mkdtemp(join(tmpdir(), 'hearthline-team-'))));
test.afterAll(() => rm(dir, { recursive: true, force: true }));

async function expectMenus(page: Page, text: string) {
  await page.goto('/menus');
  await expect(page.getByText(text)).toBeVisible();
}

test('a team ships a remote from its own repository', async ({ page, browser, portal, browserErrors }) => {
  const team = await remoteTeam(portal.url, 'menus', dir);
  const hostVersion = async () => (await (await fetch(`${portal.url}/release.json`)).json()).host.version;
  const hostBefore = await hostVersion();

  await test.step('it creates the remote, whose own checks pass', async () => {
    await team.run(TOOL, 'create', 'menus', '--dir', dir);
    await team.install();
    await Promise.all(['test', 'lint', 'types'].map((script) => team.run('npm', 'run', script)));
  });

  await test.step('once promoted, it shows in the same host', async () => {
    expect(await team.tool('publish')).toMatchObject({ version: '1.0.0', isNew: true, built: true });
    await team.tool('promote');
    await signIn(page, 'frontdesk@demo.example');
    await page.getByRole('link', { name: 'menus' }).click();
    await expect(page.getByRole('heading', { level: 1, name: 'menus' })).toBeVisible();
    expect(await hostVersion()).toBe(hostBefore);
  });

  await test.step('a version takes the same bytes again, and no others', async () => {
    await team.tool('build');
    expect(await team.tool('publish')).toMatchObject({ isNew: false, built: false });
    await team.edit(PAGE, FIRST, SECOND);
    await expect(team.tool('publish')).rejects.toMatchObject({ code: 6 });
  });

  await test.step('a second version goes live', async () => {
    await team.run('npm', 'version', '2.0.0', '--no-git-tag-version');
    await team.tool('publish');
    await team.tool('promote');
    await expectMenus(page, SECOND);
  });

  await test.step('QA pins the first, and others keep the second', async () => {
    const qa = await browser.newPage({ baseURL: portal.url });
    await signIn(qa, 'qa@demo.example');
    await qa.goto('/menus?pins=menus@1.0.0');
    await qa.getByRole('dialog').getByRole('button', { name: 'Pin', exact: true }).click();
    await expect(qa.getByText(FIRST)).toBeVisible();
    await expectMenus(page, SECOND);
    await qa.close();
  });

  await test.step('a rollback brings the first back', async () => {
    expect((await team.tool('rollback')).changes).toEqual([{ name: 'menus', from: '2.0.0', to: '1.0.0' }]);
    await expectMenus(page, FIRST);
    const { live } = (await team.tool('status')).channels.production;
    expect(live).toMatchObject({ menus: { version: '1.0.0', origin: 'team' }, host: { origin: 'bundled' } });
  });

  await test.step('a broken third goes live, and staff get the last good one until it is rolled back', async () => {
    browserErrors.allow(/No menu today/);
    const [sound, broken] = ['  return (', "  if (user) throw new Error('No menu today');\n  return ("];
    await team.edit(PAGE, sound, broken);
    await team.run('npm', 'version', '3.0.0', '--no-git-tag-version');
    await team.tool('publish');
    await team.tool('promote');
    await team.edit(PAGE, broken, sound);
    await expectMenus(page, FIRST);
    expect((await team.tool('rollback')).changes).toEqual([{ name: 'menus', from: '3.0.0', to: '1.0.0' }]);
  });

  await test.step('QA sees the fault from a link', async () => {
    const qa = await browser.newPage({ baseURL: portal.url });
    await signIn(qa, 'qa@demo.example');
    await qa.goto('/menus?pins=menus@3.0.0');
    const fault = qa.waitForEvent('console', (message) => message.text().includes('No menu today'));
    await qa.getByRole('dialog').getByRole('button', { name: 'Pin', exact: true }).click();
    await fault;
    await expect(qa.getByRole('main').getByRole('heading', { name: /unavailable/ })).toBeVisible();
    await qa.close();
  });
});

test('dev shows each save in the portal, and keeps what was typed', async ({
  page,
  portal,
  browserErrors,
}) => {
  // The page keeps asking for a development server that has stopped.
  browserErrors.allow(/\/events\)$/);
  const team = await remoteTeam(portal.url, 'menus', dir);
  const banner = page.getByRole('region', { name: 'Remote in development' });
  const dev = spawn(team.bin, ['dev', '--port', '0', '--json'], { cwd: dir, env: team.env });
  try {
    const [line] = await once(createInterface(dev.stdout), 'line');
    await signIn(page, 'frontdesk@demo.example');
    await page.goto(JSON.parse(line).url);
    await expect(page.getByText(SECOND)).toBeVisible();
    await expect(banner).toContainText('In development: menus');

    await team.edit(PAGE, '</Section>', '<input aria-label="Dish" /></Section>');
    await page.getByLabel('Dish').fill('Soup');
    await team.edit(PAGE, SECOND, 'Unclosed" {');
    await expect(banner).toContainText('The build has errors');
    await team.edit(PAGE, 'Unclosed" {', 'Edited.');
    await expect(page.getByText('Edited.')).toBeVisible();
    await expect(page.getByLabel('Dish')).toHaveValue('Soup');

    browserErrors.allow(/No dish today/);
    const [sound, broken] = ['  return (', "  if (user) throw new Error('No dish today');\n  return ("];
    await team.edit(PAGE, sound, broken);
    await expect(page.getByText('This threw while rendering')).toBeVisible();
    await team.edit(PAGE, broken, sound);
    await expect(page.getByText('Edited.')).toBeVisible();

    await team.edit('src/remote.ts', "label: 'menus'", "label: 'Dining'");
    await expect(page.getByRole('link', { name: 'Dining' })).toBeVisible();
    await expect(page.getByText('Edited.')).toBeVisible();
  } finally {
    dev.kill();
  }

  await expect(banner).toContainText('The development server is gone');
  await banner.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByText(FIRST)).toBeVisible();
  await expect(banner).toBeHidden();
});
