import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { builtArtifacts } from '../support/pinned-artifacts';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { expect, skipUnderPins, test } from '../support/test';

skipUnderPins();

let first: string;
let second: string;
test.beforeAll(async () => {
  [first, second] = (await builtArtifacts())
    .filter(({ name }) => name === 'tour')
    .map(({ version }) => version);
});

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const banner = (page: Page) => page.getByRole('region', { name: 'Pinned versions' });
const expectTour = (page: Page, version: 1 | 2) =>
  expect(page.getByRole('main').getByText(`Version ${version}`, { exact: true })).toBeVisible();

async function expectAccessible(page: Page) {
  // A dialog that is still fading in has no contrast.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa', 'wcag22aa']).analyze();
  expect(violations).toEqual([]);
}

test('Super rolls the tour back and forward, and the page that runs changes', async ({ page }) => {
  await signIn(page, 'super@demo.example');
  await page.goto('/tour');
  await expectTour(page, 2);

  await page.getByRole('link', { name: 'Open the releases' }).click();
  await button(page, 'Roll back tour on production').click();
  await expect(page.getByRole('dialog')).toContainText(`from ${second} back to ${first}`);
  await button(page, 'Roll back').click();
  await expect(page.getByRole('table', { name: 'Live on production' })).toContainText(first);
  await expectAccessible(page);

  // An open tab keeps its release, and the build info tells the truth about that.
  const running = page.getByRole('list', { name: 'Running versions' });
  await page.getByText('Build info').click();
  await expect(running).toContainText(`tour ${second}`);
  await page.goto('/tour');
  await expectTour(page, 1);
  await page.getByText('Build info').click();
  await expect(running).toContainText(`tour ${first}`);

  await page.getByRole('link', { name: 'Promote version 2 of this page' }).click();
  await button(page, `Promote tour ${second}`).click();
  await button(page, 'Promote').click();
  await expect(page.getByText(`tour ${second} is live on production.`)).toBeVisible();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('row', { name: /Rollback/ }).first()).toContainText(
    `tour ${second} → ${first}`,
  );
  await page.goto('/tour');
  await expectTour(page, 2);
});

test('QA pins by panel, resets, and pins again by the copied link until logout', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signIn(page, 'qa@demo.example');
  await page.goto('/tour');
  await button(page, 'Pin versions').click();
  await page.getByRole('dialog').getByLabel('tour').selectOption(first);
  await expect(button(page, 'Apply and reload')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Apply and reload').click();
  await expectTour(page, 1);
  await expect(banner(page)).toContainText(`tour ${first}`);

  await button(page, 'Copy link').click();
  await expect(page.getByText('The link to these versions is copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/tour\?pins=.*host@.*people@.*tour@1\./);
  await button(page, 'Reset').click();
  await expectTour(page, 2);
  await expect(banner(page)).toBeHidden();

  await button(page, 'Log out').click();
  await expect(page).toHaveURL(/\/login/);
  await page.goto(link);
  await submitSignIn(page, 'qa@demo.example', DEMO_PASSWORD);
  await expect(page.getByRole('dialog')).toContainText(`tour ${first}`);
  await button(page, 'Pin').click();
  await expectTour(page, 1);
  await expect(page).toHaveURL(/\/tour$/);

  await button(page, 'Log out').click();
  await submitSignIn(page, 'qa@demo.example', DEMO_PASSWORD);
  await page.getByRole('link', { name: 'Demo tour' }).click();
  await expectTour(page, 2);
  await expect(banner(page)).toBeHidden();
});

test("an Admin's link is ignored, and none of QA's tools are fetched", async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await signIn(page, 'admin@demo.example');
  await page.goto(`/tour?pins=tour@${first}`);
  await expectTour(page, 2);
  await expect(page).toHaveURL(/\/tour$/);
  await expect(page.getByRole('dialog').or(banner(page)).or(button(page, 'Pin versions'))).toHaveCount(0);
  expect(fetched.filter((url) => /\/pins\b/.test(url))).toEqual([]);
});

test('a broken version falls back, unless it is pinned', async ({ page, browserErrors }) => {
  browserErrors.allow(/\/remotes\/tour\/|tour \S+ /);
  await page.route(`**/remotes/tour/${second}/**`, (route) => route.fulfill({ status: 404 }));
  await signIn(page, 'super@demo.example');
  await page.goto('/tour');
  await expectTour(page, 1);
  await page.getByText('Build info').click();
  await expect(page.getByRole('list', { name: 'Running versions' })).toContainText(`tour ${first}`);

  await page.goto(`/tour?pins=tour@${second}`);
  await button(page, 'Pin').click();
  await expect(page.getByRole('main').getByRole('heading', { name: /unavailable/ })).toBeVisible();
  await expect(banner(page)).toContainText(`tour ${second}`);

  await page.goto('/administration/releases?tab=versions&name=tour');
  await expect(page.getByRole('row', { name: `tour ${second}` })).toContainText(/[1-9]\d* fallback/);
});
