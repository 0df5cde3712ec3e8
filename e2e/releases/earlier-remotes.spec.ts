import { readFileSync } from 'node:fs';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, ownPortal, skipUnderPins, test as base } from '../support/test';

const RELEASES = '/api/v2/releases';

const test = base.extend({ portal: ownPortal() });
skipUnderPins();

test('a remote that was built with release 1.0.0 runs and embeds, unless it imports what has gone', async ({
  page,
  portal,
}) => {
  const api = await openApi(portal.url, 'super@demo.example');
  async function release(Version: string) {
    const archive = new URL(`../../fixtures/released/remotes/menus-${Version}.tgz`, import.meta.url);
    await api.post(`${RELEASES}/artifacts`, readFileSync(archive));
    await api.post(`${RELEASES}/channels/production/promote`, { Name: 'menus', Version });
  }
  async function orderSoup() {
    await expect(pageHeading(page, 'menus')).toBeVisible();
    await page.getByLabel('Dish').fill('soup');
    await page.getByRole('button', { name: 'Order' }).click();
    await expect(page.getByRole('dialog', { name: 'Order soup?' })).toBeVisible();
  }

  await release('1.0.0');
  await expect(release('2.0.0')).rejects.toThrow('imports SendForecast, useHasCommunityName from shared-ui');

  await signIn(page, 'admin@demo.example');
  await page.goto('/menus');
  await orderSoup();

  await page.goto(new URL('/older-site', portal.phoneUrl).href);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await page.locator('hearthline-page').evaluate((element) => element.setAttribute('path', '/menus'));
  await orderSoup();
});
