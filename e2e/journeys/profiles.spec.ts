import { signIn } from '../support/sign-in';
import { goTo } from '../support/steps';
import { expect, test } from '../support/test';

test.beforeEach(({ page }) => signIn(page, 'admin@demo.example'));

test('a profile is created once its phone number is right, then found and edited', async ({ page }) => {
  const mobile = page.getByRole('textbox', { name: 'Mobile Phone' });
  const save = page.getByRole('button', { name: 'Save' });
  const row = page.getByRole('row', { name: /Quiñones/ });

  await goTo(page, 'Profiles');
  await page.getByRole('link', { name: 'Add New Profile' }).click();
  await page.getByLabel('First Name').fill('Zoë');
  await page.getByLabel('Last Name').fill('Quiñones');
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Family');
  await mobile.fill('555-01');
  await save.click();
  await expect(page.getByText('Invalid Phone Number')).toBeVisible();

  await mobile.fill('808.555.0142');
  await page.getByText('Send text messages').click();
  await save.click();
  await expect(page.getByText('Profile successfully created')).toBeVisible();

  await goTo(page, 'Profiles');
  await page.getByLabel('Search profiles').fill('quinones');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(row).toContainText('(808) 555-0142');

  await row.getByRole('link', { name: 'Zoë' }).click();
  await mobile.fill('808 555 0143');
  await save.click();
  await expect(page.getByText('Profile successfully updated')).toBeVisible();

  await page.goto('/profiles');
  await page.getByLabel('Search profiles').fill('quinones');
  await expect(row).toContainText('(808) 555-0143');
});

test('a file that is no table is refused with the reason', async ({ page, browserErrors }) => {
  browserErrors.allow(/status of 400.*\/Profiles\/import/);
  await goTo(page, 'Import');
  await page.getByLabel('Roster file').setInputFiles({
    name: 'letter.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from('Dear families,\nthe picnic is on Saturday.\n'),
  });

  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    /Nothing was imported from letter\.csv.*not a table/,
  );
  await expect(page.getByRole('button', { name: 'Choose a file' })).toBeEnabled();
});
