import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('the partner syncs one community, and another adds a relative from there', async ({ page, portal }) => {
  await page.goto(new URL('/partner', portal.phoneUrl).href);
  await page.getByRole('link', { name: 'Sync the roster' }).click();
  await page.getByRole('button', { name: 'Sync Cedar House' }).click();
  await expect(page.getByRole('status')).toHaveText('Cedar House: 3 created, 0 updated, 0 unchanged.');

  await signIn(page, 'admin@demo.example');
  await page.goto('/profiles/add');
  const people = page.getByRole('group', { name: 'Profiles' }).getByRole('button');
  await page.getByLabel('Search profiles').fill('marchand');
  await expect(people).toHaveText([/Marchand, Luc/]);
  await people.click();
  await expect(page.getByRole('region', { name: 'Luc Marchand' })).toContainText('luc.marchand@example.org');
  await page.getByRole('button', { name: 'Add This Profile' }).click();
  await expect(page.getByText('Profile successfully added')).toBeVisible();

  await page.goto('/profiles?searchValue=marchand');
  await expect(page.getByRole('row', { name: /Luc.*Marchand/ })).toBeVisible();
});

test('an account with no sister goes straight to a new profile', async ({ page }) => {
  await signIn(page, 'harbor@demo.example');
  await page.goto('/profiles/add');
  await expect(pageHeading(page, 'New Profile')).toBeVisible();
});
