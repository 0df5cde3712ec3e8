import type { Page } from '@playwright/test';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const warning = (page: Page) => page.getByRole('alertdialog', { name: 'Session Timeout' });
const switcher = (page: Page) => page.getByRole('button', { name: /switch account/ });

test('two tabs are warned together, stay together, and are logged out together', async ({
  page,
  context,
  browserErrors,
}) => {
  browserErrors.allow(/status of 401/);
  await context.clock.install();
  await signIn(page, 'nurse@demo.example');
  const other = await context.newPage();
  await other.goto('/profiles');
  await expect(pageHeading(other, 'Profiles')).toBeVisible();

  await context.clock.fastForward('15:01');
  await expect(warning(page)).toContainText(/You will be logged out in [45]\d seconds/);
  await warning(other).getByRole('button', { name: 'Yes, Stay Logged In' }).click();
  for (const tab of [page, other]) await expect(warning(tab)).toBeHidden();

  await context.clock.fastForward('16:01');
  for (const tab of [page, other])
    await expect(tab.getByText('Your session has expired. Please log in again.')).toBeVisible();

  await submitSignIn(other, 'nurse@demo.example', DEMO_PASSWORD);
  await expect(pageHeading(other, 'Profiles')).toBeVisible();
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
});

test('a switch reaches the other tab, and a slow answer of the former account is never shown', async ({
  page,
  context,
}) => {
  await signIn(page, 'admin@demo.example');
  const other = await context.newPage();
  const slow = new Promise<() => Promise<void>>((resolve) => {
    void other.route(
      /\/api\/v2\/profiles\?/i,
      async (route) => {
        const response = await route.fetch();
        resolve(() => route.fulfill({ response }).catch(() => undefined));
      },
      { times: 1 },
    );
  });
  await other.goto('/profiles');
  const answerLate = await slow;

  await switcher(page).click();
  await page.getByRole('menuitem', { name: 'Cedar House' }).click();
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  await expect(switcher(page)).toContainText('Cedar House');

  await answerLate();
  await expect(other.getByText('Another tab has switched to Cedar House')).toBeVisible();
  await expect(switcher(other)).toContainText('Cedar House');
  await expect(pageHeading(other, 'Profiles')).toBeHidden();

  await other.goto('/account/1?route=/profiles');
  await expect(pageHeading(other, 'Profiles')).toBeVisible();
  for (const tab of [page, other]) await expect(switcher(tab)).toContainText('Maple Court');
});

test('a switch asks about typing in another tab, and an idle logout comes back to the same account', async ({
  page,
  context,
  browserErrors,
}) => {
  browserErrors.allow(/status of 401/);
  await context.clock.install();
  await signIn(page, 'admin@demo.example');
  const other = await context.newPage();
  await other.goto('/profiles/new');
  await other.getByLabel('First Name').fill('Zoë');

  await switcher(page).click();
  await page.getByRole('menuitem', { name: 'Cedar House' }).click();
  await expect(page.getByText('Another tab has unsaved changes')).toBeVisible();
  await expect(other.getByLabel('First Name')).toHaveValue('Zoë');
  await page.getByRole('button', { name: 'Switch anyway' }).click();
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  await other.close();

  await context.clock.fastForward('16:01');
  await submitSignIn(page, 'admin@demo.example', DEMO_PASSWORD);
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  await expect(switcher(page)).toContainText('Cedar House');
});

test('a failed main load leads to the error page after one retry, and is reported by its pattern', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/status of 500/);
  await signIn(page, 'admin@demo.example');
  const profile = /\/api\/v2\/profiles\/[\da-f-]{36}$/i;
  await page.route(profile, (route) => route.fulfill({ status: 500, json: { Message: 'Out of order' } }));
  const reported = page.waitForRequest(/clienterrors/);
  await page.goto('/profiles/0b8f6c1e-7d2a-4c55-9a43-5f1f0e6a2b10/edit');

  await expect(pageHeading(page, 'Something went wrong')).toBeVisible();
  const report = await reported;
  expect(report.postDataJSON()).toMatchObject({ Route: '/profiles/:id/edit', Status: 500, Remote: 'people' });
  expect(report.postData()).not.toContain('0b8f6c1e');
  expect((await report.response())?.status()).toBe(204);
});
