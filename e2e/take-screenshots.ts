/** Retakes the pictures in docs/images from the built demo: `npm run screenshots`. */
import { fileURLToPath } from 'node:url';
import { chromium, expect, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from './support/chromium';
import { ensureChromium } from './support/install-chromium';
import { startPortal } from './support/portal';
import { signIn } from './support/sign-in';
import { broadcastToFamilies, importRoster, waitUntilSent } from './support/steps';

async function save(page: Page, name: string) {
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({
    path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)),
    animations: 'disabled',
  });
}

await ensureChromium();
const portal = await startPortal();
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const lived = await browser.newPage({ viewport: { width: 1366, height: 860 } });
  await signIn(lived, 'admin@demo.example', portal.url);
  await expect(
    lived.getByText('Parking lot repaving').or(lived.getByText('Choir concert')).first(),
  ).toBeVisible();
  await save(lived, 'calendar');
  await lived.goto(`${portal.url}/dischargedpatients-review`);
  await lived.getByRole('link', { name: 'Open Patient' }).click();
  await expect(lived.getByRole('heading', { name: 'Discharge Information' })).toBeVisible();
  await save(lived, 'patient');
  await lived.goto(`${portal.url}/smsinbox`);
  await lived.getByRole('list', { name: 'Conversations' }).getByRole('link').first().click();
  await expect(lived.getByRole('button', { name: 'Hide message' }).first()).toBeAttached();
  await save(lived, 'inbox');
  await lived.getByRole('button', { name: 'New Broadcast' }).click();
  await lived
    .getByLabel('Message Content')
    .fill('A fire alarm is sounding. Everyone is safe on the front lawn.');
  await lived.getByRole('button', { name: 'Send as Emergency' }).click();
  await expect(lived.getByText(/\d+ calls/).last()).toBeVisible();
  await save(lived, 'emergency');

  const page = await browser.newPage({ viewport: { width: 1366, height: 860 } });
  await signIn(page, 'harbor@demo.example', portal.url);
  await importRoster(page);
  await broadcastToFamilies(
    page,
    'Family picnic',
    'Join us in the garden this Saturday at noon. Reply to tell us how many are coming.',
  );
  await waitUntilSent(page);
  await page.getByRole('tab', { name: 'SMS' }).click();
  await expect(page.getByRole('row').nth(10)).toContainText('Delivered', { timeout: 90_000 });
  await expect(page.getByText('Broadcast successfully')).toBeHidden({ timeout: 30_000 });
  await save(page, 'results');

  await page.goto(`${portal.phoneUrl}?number=3055550198&kind=number`);
  await page.getByLabel('Reply').fill('Lovely! There will be three of us.');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText('Delivered');
  await expect(page.getByText('Ringing')).toHaveCount(0, { timeout: 90_000 });
  await save(page, 'sandbox-phone');
} finally {
  await browser.close();
  await portal.stop();
}
