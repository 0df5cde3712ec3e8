import type { Page } from '@playwright/test';
import type { Portal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { goTo, mainNavigation } from '../support/steps';
import { expect, test } from '../support/test';

const PASSWORD = 'birch trees by the lake';

/** Follows the link of the invitation in the sandbox's mailbox, and chooses a password. */
async function activate(page: Page, portal: Portal, address: string) {
  await page.goto(`${portal.phoneUrl}?address=${address}`);
  const link = page.getByRole('log').frameLocator('iframe').getByRole('link').first();
  await page.goto((await link.getAttribute('href')) ?? '');
  await page.getByLabel('New password', { exact: true }).fill(PASSWORD);
  await page.getByLabel('Confirm password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(mainNavigation(page)).toBeVisible();
}

test('a new community gets its Admin, who invites, empowers and disables a colleague', async ({
  page,
  browser,
  portal,
  browserErrors,
}) => {
  // A mail's frame refuses every script, Playwright's own included.
  browserErrors.allow(/Blocked script execution in .*\/phone\/mail\//);
  const dialog = page.getByRole('dialog');
  const colleague = await (await browser.newContext()).newPage();
  const colleaguesLink = (name: string) => mainNavigation(colleague).getByRole('link', { name });

  await test.step("Super sets a number's text rate, and returns it to the default", async () => {
    await signIn(page, 'super@demo.example');
    await goTo(page, 'Installation');
    await page.getByRole('tab', { name: 'Phone numbers' }).click();
    const line = page.getByRole('row', { name: /555-0101/ });
    for (const { typed, shown } of [
      { typed: '3.75', shown: '3.75 a second' },
      { typed: '', shown: '200 a second (default)' },
    ]) {
      await line.getByRole('button', { name: 'Edit rate' }).click();
      await dialog.getByLabel('Texts a second').fill(typed);
      await dialog.getByRole('button', { name: 'Save' }).click();
      await expect(line).toContainText(shown);
    }
  });

  await test.step('Super opens the account, and its Admin activates', async () => {
    await page.getByRole('tab', { name: 'Accounts' }).click();
    await page.getByRole('button', { name: 'New account' }).click();
    await dialog.getByLabel('Account name').fill('Birch Lane');
    await dialog.getByLabel('first name').fill('Bo');
    await dialog.getByLabel('last name').fill('Ek');
    await dialog.getByLabel('email').fill('bo@birch.example');
    await dialog.getByRole('button', { name: 'Create account' }).click();
    await expect(page.getByRole('row', { name: /Birch Lane/ })).toContainText('No number');
    await activate(page, portal, 'bo@birch.example');
  });

  await test.step('the Admin invites a colleague, who activates', async () => {
    await goTo(page, 'Account Settings');
    await page.getByRole('button', { name: 'Invite user' }).click();
    await dialog.getByLabel('First name').fill('Ida');
    await dialog.getByLabel('Last name').fill('Moss');
    await dialog.getByLabel('Email').fill('ida@birch.example');
    await dialog.getByLabel('Access').selectOption('Front desk');
    await dialog.getByRole('button', { name: 'Send invitation' }).click();
    await expect(page.getByRole('row', { name: /Ida Moss/ })).toContainText('Invited');
    await activate(colleague, portal, 'ida@birch.example');
    await expect(colleaguesLink('Calendar')).toBeVisible();
    await expect(colleaguesLink('People')).toBeHidden();
  });

  await test.step('a preset and a setting take effect without a reload', async () => {
    await page.getByRole('button', { name: 'Manage Ida Moss' }).click();
    await page.getByRole('menuitem', { name: 'Permissions' }).click();
    await page.getByRole('button', { name: 'Nurse' }).click();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('The permissions of Ida Moss are saved.')).toBeVisible();
    await colleaguesLink('Inbox').click();
    await goTo(colleague, 'Profiles');

    await page.getByRole('tab', { name: 'Account Management' }).click();
    await page.getByText('Read and answer texts').click();
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByText('The settings are saved.')).toBeVisible();
    await expect(mainNavigation(page).getByRole('link', { name: 'Inbox' })).toBeHidden();
  });

  await test.step('disabling ends her session', async () => {
    await page.getByRole('tab', { name: 'User Management' }).click();
    await page.getByRole('button', { name: 'Manage Ida Moss' }).click();
    await page.getByRole('menuitem', { name: 'Disable' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Disable' }).click();
    await expect(page.getByRole('row', { name: /Ida Moss/ })).toContainText('Disabled');
    await colleague.reload();
    await expect(colleague).toHaveURL(/\/login/);
  });
  await colleague.context().close();
});
