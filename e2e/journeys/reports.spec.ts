import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { signIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
/** It holds the demo's broadcasts. */
const LATELY = `start=${daysAgo(30)}&end=${daysAgo(0)}`;
const rowCount = (page: Page) => page.getByRole('status').filter({ hasText: /^[\d,]+ rows?/ });

test('a mailed link runs its report, and the export holds every row', async ({ page, browserErrors }) => {
  browserErrors.allow(/status of 400.*\/api\/v2\/report/);
  await signIn(page, 'admin@demo.example');
  // Up to two days ago, so that what other journeys send is no part of it.
  await page.goto(`/reports?report=MessageReport&context=Account&start=${daysAgo(30)}&end=${daysAgo(2)}`);
  const rows = parseInt((await rowCount(page).innerText()).replace(',', ''));
  expect(rows).toBeGreaterThan(0);

  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export Data' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe('report.csv');
  const csv = await readFile(await download.path(), 'utf8');
  expect(
    csv
      .replace(/"[^"]*"/g, 'text')
      .trim()
      .split('\n'),
  ).toHaveLength(rows + 1);

  await page.getByRole('textbox', { name: 'Start Date' }).fill('01/01/2001');
  await page.getByRole('button', { name: 'Run Report' }).click();
  await expect(page.locator('form').getByRole('alert')).toContainText('The range is too long');
  await page.goBack();
  await expect(rowCount(page)).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Start Date' })).not.toHaveValue('01/01/2001');

  for (const width of [1366, 390]) {
    await page.setViewportSize({ width, height: 800 });
    const axe = new AxeBuilder({ page }).include('main').withTags(['wcag2a', 'wcag2aa', 'wcag22aa']);
    expect((await axe.setLegacyMode().analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test('the enterprise, visitor and usage reports each run on opening', async ({ page }) => {
  await signIn(page, 'admin@demo.example');
  await page.goto(`/enterprisereport?${LATELY}`);
  await expect(rowCount(page)).toContainText('Covers Cedar House and Maple Court.');
  const sends = page.getByRole('table', { name: 'Enterprise Summary' });
  await expect(sends.getByRole('columnheader', { name: 'Voice Errors' })).toBeVisible();
  await expect(sends.getByRole('cell', { name: 'Cedar House' }).first()).toBeVisible();

  await goTo(page, 'Enterprise Text Report');
  await page.getByRole('button', { name: 'Last 7 days' }).click();
  await expect(page.getByRole('cell', { name: 'Maple Court' }).first()).toBeVisible();

  await page.goto('/visitorreport');
  await expect(pageHeading(page, 'Visitor Messaging Report')).toBeVisible();
  await expect(rowCount(page)).toBeVisible();

  await page.goto('/legacy/usagereports');
  for (const name of [
    'Message Report',
    'Account System Usage Report',
    'On-Demand Usage Report',
    'Event Logs / Status',
    'Current Inactives',
    'Text Message Reply Report',
  ]) {
    await page.getByRole('button', { name: 'Usage Reports' }).click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    await expect(pageHeading(page, name)).toBeVisible();
    await expect(page.getByText(/^[\d,]+ rows?/)).toBeVisible();
  }
});

test("the enterprise report leads to the results of another account's send", async ({ page }) => {
  await signIn(page, 'admin@demo.example');
  await page.goto(`/enterprisereport?${LATELY}`);
  const totals = page.getByRole('table', { name: 'Totals by account' });
  await expect(totals.getByRole('row', { name: /^Cedar House [1-9]/ })).toBeVisible();
  const send = page.getByRole('row', { name: 'Cedar House' }).getByRole('link').first();
  const name = await send.innerText();
  await send.click();
  await expect(pageHeading(page, name)).toBeVisible();
  await expect(page.getByRole('button', { name: /Cedar House.*switch account/ })).toBeVisible();
});
