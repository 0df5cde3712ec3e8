import { DESK, PHONE, watchScreen } from '../support/screen-check';
import { signIn } from '../support/sign-in';
import { ROSTER } from '../support/steps';
import { expect, test } from '../support/test';

// What no address opens by itself. Every route is in accessible-routes.spec.ts.
for (const viewport of [DESK, PHONE]) {
  test.describe(`at ${viewport.width} px, WCAG 2.2 AA holds and nothing scrolls sideways`, () => {
    test.use({ viewport });

    test('in the dialogs of people, and the preview of an import', async ({ page }) => {
      const { check } = watchScreen(page);
      await signIn(page, 'admin@demo.example');
      await page.goto('/profiles');
      await expect(page.locator('main a[href*="/edit"]').first()).toBeVisible();
      await page.getByLabel('Select all on this page').check();
      await page.getByRole('button', { name: 'Customize columns' }).click();
      await check('the columns of the list');

      await page.goto('/groups');
      await page.getByRole('button', { name: 'Add Group' }).click();
      await expect(page.getByRole('checkbox', { name: /^Margaret Abbott/ })).toBeVisible();
      await check('the editor of a group');

      await page.goto('/administration/import');
      await page.getByLabel('Roster file').setInputFiles(ROSTER);
      await expect(page.getByRole('heading', { name: 'Preview of roster.csv' })).toBeVisible();
      await check('the preview of an import');
    });

    test('in a new broadcast and a conversation', async ({ page }) => {
      const { check } = watchScreen(page);
      await signIn(page, 'admin@demo.example');
      await page.getByRole('button', { name: 'New Broadcast' }).click();
      await page.getByRole('group', { name: 'Send by' }).getByText('All', { exact: true }).click();
      await check('New Broadcast');
      await page.getByRole('button', { name: 'Cancel' }).click();
      await page.getByRole('button', { name: 'Abandon changes' }).click();

      await page.goto('/smsinbox');
      await page.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click();
      await expect(page.getByRole('log')).toBeVisible();
      await check('a conversation');
    });

    test('on the sandbox’s phone', async ({ page, portal }) => {
      const { check } = watchScreen(page);
      await page.goto(portal.phoneUrl);
      await check('the list of phones');
      await page.getByLabel('Text from any number').fill(`808 555 01${viewport.width % 100}`);
      await page.getByRole('button', { name: 'Open' }).click();
      await page.getByLabel('To', { exact: true }).selectOption('Maple Court');
      await page.getByLabel('Reply').fill('When can I visit?');
      await page.keyboard.press('Enter');
      await expect(page.getByRole('log')).toContainText(/To Maple Court.*Delivered/s);
      await check('a phone');
    });
  });
}
