import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

/** What Safari 16.0 lacks. */
const NEWER = [
  'AbortSignal.any',
  'Array.fromAsync',
  'Element.prototype.checkVisibility',
  'Map.groupBy',
  'Object.groupBy',
  'Promise.withResolvers',
  'Response.json',
  'Set.prototype.union',
  'String.prototype.toWellFormed',
  'URL.canParse',
  'URL.parse',
  'window.requestIdleCallback',
];

test('the portal works without the built-ins that Safari 16.0 lacks', async ({ page }) => {
  await page.addInitScript(NEWER.map((name) => `delete ${name};`).join(''));
  await signIn(page, 'admin@demo.example');
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  await expect(page.getByLabel('Subject')).toBeVisible();
});

test('an older browser is told so, in the portal and where it is embedded', async ({ page, portal }) => {
  await page.addInitScript('delete Array.prototype.toSorted');
  for (const address of ['/login', new URL('/older-site', portal.phoneUrl).href]) {
    await page.goto(address, { waitUntil: 'commit' });
    await expect(page.getByRole('alert')).toContainText(/This browser is too old.*Safari 16, and iOS 16/);
    await expect(page.getByRole('textbox')).toHaveCount(0);
  }
});
