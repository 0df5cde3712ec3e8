import { readFile } from 'node:fs/promises';
import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('an Admin issues and revokes an API key, and finds both in the audit log', async ({ page, request }) => {
  await signIn(page, 'admin@demo.example');
  await page.goto('/legacy/accountsettings/api-keys');
  await page.getByRole('button', { name: 'New API key' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('Door kiosk');
  await page.getByRole('button', { name: 'Issue key' }).click();
  await expect(page.getByText('Choose at least one thing that the key may do')).toBeVisible();
  await page.getByRole('dialog').getByText('Read profiles and groups').click();
  await page.getByRole('button', { name: 'Issue key' }).click();

  await expect(page.getByRole('button', { name: 'Copy key' })).toBeFocused();
  const headers = { Authorization: `Bearer ${await page.getByText(/^hlk_/).innerText()}` };
  const statusWithKey = async () => (await request.get('/api/v2/Profiles', { headers })).status();
  expect(await statusWithKey()).toBe(200);
  await page.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('button', { name: 'Revoke Door kiosk' }).click();
  await page.getByRole('button', { name: 'Revoke', exact: true }).click();
  await expect(page.getByText('Door kiosk is revoked.')).toBeVisible();
  expect(await statusWithKey()).toBe(401);

  await page.goto('/administration/audit');
  await expect(pageHeading(page, 'Audit Log')).toBeVisible();
  await page.getByLabel('Search the audit log').fill('door kiosk');
  await expect(page.getByRole('table').locator('tbody tr')).toHaveText([/API key revoked/, /API key issued/]);

  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Data' }).click();
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(/^\ufeffTime,User.*\r\n.*API key issued.*\r\n.*API key revoked/);
});
