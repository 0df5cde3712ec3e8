import { readFile } from 'node:fs/promises';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test.beforeEach(({ page }) => signIn(page, 'admin@demo.example'));

test('a profile is created once its phone number is right, then found and edited', async ({ page }) => {
  const mobile = page.getByRole('textbox', { name: 'Mobile Phone' });
  const save = page.getByRole('button', { name: 'Save' });
  const row = page.getByRole('row', { name: /Quiñones/ });

  await page.goto('/profiles/new');
  await page.getByLabel('First Name').fill('Zoë');
  await page.getByLabel('Last Name').fill('Quiñones');
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Family');
  await mobile.fill('555-01');
  await save.click();
  await expect(page.getByText('Invalid Phone Number')).toBeVisible();

  await mobile.fill('808.555.0142');
  await page.getByText('Send text messages').click();
  const quietFrom = page.getByLabel('Do Not Call From', { exact: true });
  await quietFrom.pressSequentially('0900');
  await save.click();
  await expect(page.getByText('Invalid Time. Fill in every part, AM or PM too.')).toBeVisible();

  await quietFrom.fill('21:00');
  await page.getByLabel('Do Not Call Until').pressSequentially('0700A');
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

test('a resident gains a relative, outlasts a conflict, is archived with her and exported', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 409/);
  const api = await openApi(portal.url, 'admin@demo.example');
  const [resident] = await api.post('/api/v2/Profiles', [
    {
      FirstName: 'Ottilie',
      LastName: 'Wexford',
      UserType: 'Member',
      LandLine: '8085550150',
      LandLineOptIn: true,
    },
  ]);
  const id = resident.CustomerProfileID;
  const save = page.getByRole('button', { name: 'Save' });

  await page.goto(`/profiles/${id}/edit`);
  await expect(page.getByText('No relative is linked yet.')).toBeVisible();
  await page.getByLabel('Dining Table').fill('By the window');
  await page.getByRole('button', { name: 'Create a relative' }).click();
  await expect(pageHeading(page, 'New relative of Ottilie Wexford')).toBeVisible();
  await page.getByLabel('First Name').fill('Nell');
  await page.getByLabel('Last Name').fill('Wexford');
  await page.getByRole('textbox', { name: 'Mobile Phone' }).fill('8085550151');
  await page.getByText('Send text messages').click();
  await page.getByLabel('Relationship with Ottilie Wexford').fill('Niece');
  await save.click();
  await expect(page.getByLabel('Relationship with Nell Wexford')).toHaveValue('Niece');
  await expect(page.getByLabel('Dining Table')).toHaveValue('By the window');

  await api.put(`/api/v2/Profiles/${id}/customfields`, {
    'Dining Table': 'Table 2',
    'Care Level': 'Assisted',
  });
  await save.click();
  await expect(page.getByText('they saved “Table 2”, you typed “By the window”')).toBeVisible();
  await save.click();
  await expect(page.getByText('Profile successfully updated')).toBeVisible();

  await page.getByRole('button', { name: 'Customize columns' }).click();
  await page.getByRole('dialog').getByText('Dining Table').click();
  await page.getByRole('button', { name: 'Move Dining Table up' }).press('Enter');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Apply' }).click();
  await page.goto('/profiles?searchValue=wexford');
  await expect(page.getByRole('columnheader').nth(6)).toHaveText('Dining Table');
  await page.getByRole('cell', { name: 'By the window' }).click();

  await page.getByRole('button', { name: 'Archive' }).click();
  await page.getByLabel('Reason').selectOption('Moved out');
  await page.getByRole('button', { name: 'Archive 2 people' }).click();
  await expect(page.getByRole('button', { name: 'Restore' })).toBeVisible();

  await page.goto('/profiles?searchValue=wexford&filterStatus=Archived');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Data' }).click();
  const file = await download;
  expect(file.suggestedFilename()).toBe('profiles.csv');
  const [, ...people] = (await readFile(await file.path(), 'utf8')).trim().split('\n');
  expect(people).toEqual([
    expect.stringContaining('Nell'),
    expect.stringMatching(/Ottilie.*By the window.*Assisted/),
  ]);

  await page.getByLabel('Select all on this page').check();
  await page.getByRole('button', { name: 'Bulk actions' }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByText('2 profiles successfully deleted')).toBeVisible();
  await expect(page.getByText('No records found.')).toBeVisible();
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
