import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { goTo } from '../support/steps';
import { expect, test } from '../support/test';

const ADMIN = 'admin@demo.example';
const [WRONG, RIGHT] = ['9075550163', '9075550164'];

async function expectAccessible(page: Page) {
  await page.waitForFunction(() =>
    document.getAnimations().every(({ playState }) => playState !== 'running'),
  );
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag22aa'])
    .setLegacyMode()
    .analyze();
  expect.soft(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test('a failing number is found, read up on and corrected', async ({ page, portal }) => {
  const api = await openApi(portal.url, ADMIN);
  const person = { FirstName: 'Sitka', LastName: 'Orlov', UserType: 'Family', Language: 'English' };
  const [{ CustomerProfileID: id }] = await api.post('/api/v2/Profiles', [
    { ...person, MobilePhone: WRONG, SMSOptIn: true },
  ]);
  await page.goto(`${portal.phoneUrl}?number=${WRONG}`);
  await page.getByText('Behavior').click();
  await page.getByLabel('Fault', { exact: true }).selectOption('30005');
  await expect(page.locator('summary', { hasText: 'Behavior' })).toContainText(/fail|30005/i);
  await api.post('/api/v2/event', [
    {
      Name: 'Boiler repair',
      SendNow: true,
      ProfileIds: [id],
      SMSContent: { Content: '$$FirstName$$, the heat is back on.' },
    },
  ]);
  await signIn(page, ADMIN);
  await expect
    .poll(async () => JSON.stringify(await api.get('/api/v2/reports/failing')), { timeout: 30_000 })
    .toContain(WRONG);

  await goTo(page, 'Failing Contacts');
  const row = page.getByRole('row', { name: /Sitka Orlov/ });
  await expect(row).toContainText('The carrier does not know this number');
  await expectAccessible(page);
  await row.getByRole('link', { name: 'Correct Number' }).click();

  await page.getByRole('tab', { name: 'Delivery History' }).click();
  const history = page.getByRole('list', { name: 'Delivery history' });
  await expect(history).toContainText(/Text failed.*Sitka, the heat is back on\./);
  await expect(history.getByRole('link', { name: 'Boiler repair' })).toHaveAttribute(
    'href',
    /\/events\/\d+\/results\//,
  );
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Details' }).click();
  await page.getByRole('textbox', { name: 'Mobile Phone' }).fill(RIGHT);
  const saved = page.waitForResponse((response) => response.request().method() === 'PUT' && response.ok());
  await page.getByRole('button', { name: 'Save' }).click();
  await saved;
  await page.goto('/reports/failing');
  await expect(page.getByText(/^1–\d+ of \d+$|^Nothing keeps failing$/)).toBeVisible();
  await expect(row).toBeHidden();
});

test('overdue dates are listed, exported and scheduled', async ({ page, portal, browserErrors }) => {
  const api = await openApi(portal.url, ADMIN);
  const person = { FirstName: 'Tove', LastName: 'Överby', UserType: 'Staff', Language: 'English' };
  await api.post('/api/v2/Profiles', [{ ...person, ComplianceDate2: '2020-02-29' }]);
  await signIn(page, ADMIN);
  await goTo(page, 'Compliance');
  const row = page.getByRole('row', { name: /Tove Överby/ });
  await expect(row).toContainText(/TB test2\/29\/2020.*days overdue/);
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Due within 30 days/ }).click();
  await expect(row).toBeHidden();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export All' }).click();
  expect.soft(await readFile(await (await download).path(), 'utf8')).toMatch(/Överby.*TB test.*Overdue/);

  await page.goto('/legacy/usagereports/scheduled');
  await page.getByRole('button', { name: 'Schedule a Report' }).click();
  const dialog = page.getByRole('dialog');
  const save = dialog.getByRole('button', { name: 'Save' });
  await dialog.getByRole('combobox', { name: 'Report' }).selectOption('Compliance Dashboard');
  await dialog.getByRole('combobox', { name: 'Day' }).selectOption('Friday');
  await save.click();
  await expect(dialog.getByText('Choose at least one person')).toBeVisible();
  await dialog.getByText(ADMIN).click();
  await expectAccessible(page);
  await save.click();
  await expect(dialog).toBeHidden();

  await page.getByRole('button', { name: /^Edit .*Every Friday at 7:00 AM/ }).click();
  await dialog.getByRole('combobox', { name: 'Day' }).selectOption('Sunday');
  const theirs = (await api.get('/api/v2/reports/scheduled')).Schedules.find(({ Day }) => Day === 5);
  await api.put(`/api/v2/reports/scheduled/${theirs.Id}`, { ...theirs, Day: 2 });
  browserErrors.allow(/409/);
  await save.click();
  await expect(dialog).toContainText(/Somebody else .*Every Tuesday/);
  await save.click();
  await expect(dialog).toBeHidden();
  const remove = page.getByRole('button', { name: /^Delete .*Every Sunday/ });
  await expect(remove).toBeVisible();
  await expectAccessible(page);
  await remove.click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('cell', { name: /Every Sunday/ })).toHaveCount(0);
  await expect(page.getByText('The schedule was deleted.')).toBeVisible();
});
