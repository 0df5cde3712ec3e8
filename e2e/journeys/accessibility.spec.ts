import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { signIn } from '../support/sign-in';
import { pageHeading, ROSTER } from '../support/steps';
import { expect, test } from '../support/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function check(page: Page, screen: string) {
  await expect(page.locator('[aria-busy=true], .chakra-skeleton')).toHaveCount(0);
  // Contrast is wrong halfway through a fade.
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );

  const { violations } = await new AxeBuilder({ page }).withTags(WCAG_22_AA).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect.soft(found, `WCAG violations on ${screen}`).toEqual([]);

  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
  expect.soft(overflow, `sideways scrolling on ${screen}`).toBeLessThanOrEqual(0);
}

async function open(page: Page, path: string, title: string) {
  await page.goto(path);
  await expect(pageHeading(page, title)).toBeVisible();
  await check(page, path);
}

for (const width of [1366, 390]) {
  test.describe(`at ${width} px, WCAG 2.2 AA holds and nothing scrolls sideways`, () => {
    test.use({ viewport: { width, height: 800 } });

    test('sign-in and the shell', async ({ page }) => {
      await page.goto('/login');
      await expect(page.getByText('harbor@demo.example')).toBeVisible();
      await check(page, 'sign-in');
      await signIn(page, 'frontdesk@demo.example');
      await open(page, '/profiles', 'Access denied');
      await open(page, '/nowhere', 'Page not found');
    });

    test('profiles and import', async ({ page }) => {
      await signIn(page, 'admin@demo.example');
      await open(page, '/profiles', 'Profiles');
      await page.getByLabel('Select all on this page').check();
      await page.getByRole('button', { name: 'Customize columns' }).click();
      await check(page, 'the columns of the list');
      await page.getByRole('button', { name: 'Apply' }).click();
      await page.locator('main a[href*="/edit"]').first().click();
      await expect(page.getByLabel('First Name')).not.toBeEmpty();
      await check(page, 'a profile');
      await open(page, '/profiles/new', 'New Profile');

      await open(page, '/groups', 'Groups');
      await page.getByRole('button', { name: 'Add Group' }).click();
      await expect(page.getByRole('checkbox', { name: /^Margaret Abbott/ })).toBeVisible();
      await check(page, 'the editor of a group');

      await open(page, '/administration/import', 'Import');
      await page.getByLabel('Roster file').setInputFiles(ROSTER);
      await expect(page.getByRole('heading', { name: 'Preview of roster.csv' })).toBeVisible();
      await check(page, 'the preview of an import');
    });

    test('calendar, results and inbox', async ({ page }) => {
      await signIn(page, 'admin@demo.example');
      await open(page, '/calendar', 'Calendar');
      await page.getByRole('button', { name: 'New Broadcast' }).click();
      await page.getByRole('group', { name: 'Send by' }).getByText('All', { exact: true }).click();
      await check(page, 'New Broadcast');
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByRole('button', { name: 'Abandon changes' }).click();

      // The sample broadcasts lie in the last few days, which may belong to last week.
      await page.goto(`/calendar?date=${new Date(Date.now() - 3 * 86_400_000).toISOString().slice(0, 10)}`);
      await page.getByRole('main').getByRole('link', { name: 'reached' }).first().click();
      await expect(page.getByRole('group', { name: 'summary' }).first()).toBeVisible();
      await check(page, 'results');

      await open(page, '/smsinbox', 'SMS Inbox');
      await page.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click();
      await expect(page.getByRole('log')).toBeVisible();
      await check(page, 'a conversation');
    });

    test('templates and the library', async ({ page, browserErrors }) => {
      // Playwright puts its own script into every frame, and the frame that shows a mail refuses all scripts.
      browserErrors.allow(/^Blocked script execution in .* sandboxed/);
      await signIn(page, 'admin@demo.example');
      await open(page, '/templates', 'Templates');
      await page.goto('/librarycontent/newemail');
      await expect(page.getByRole('textbox', { name: 'Email body' })).toBeVisible();
      await check(page, 'the e-mail editor');
    });

    test('the sandbox’s phone', async ({ page, portal }) => {
      await open(page, portal.phoneUrl, 'Sandbox phone');
      await page.getByLabel('Text from any number').fill(`808 555 01${width % 100}`);
      await page.getByRole('button', { name: 'Open' }).click();
      await page.getByLabel('To', { exact: true }).selectOption('Maple Court');
      await page.getByLabel('Reply').fill('When can I visit?');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('log')).toContainText(/To Maple Court.*Delivered/s);
      await check(page, 'a phone');
    });
  });
}
