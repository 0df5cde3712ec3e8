import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Portal } from '../support/portal';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { pageHeading } from '../support/steps';
import { expect, skipUnderPins } from '../support/test';
import { builtManifest, test } from '../support/variants';

const ADMIN = 'admin@demo.example';
const olderSite = ({ phoneUrl }: Portal) => new URL('/older-site', phoneUrl).href;
const embed = (page: Page, path: string) =>
  page.locator('hearthline-page').evaluate((element, to) => element.setAttribute('path', to), path);

const OUTER_STYLES = `JSON.stringify(['html', 'body', 'h1', 'main > p', 'nav a'].map((selector) => {
  const style = getComputedStyle(document.querySelector(selector));
  return [...style].filter((name) => !/height|block-size|origin/.test(name)).map((name) => name + style.getPropertyValue(name));
}))`;

test('the older site asks for a sign-in, and then shows the page, with no style leaking either way', async ({
  page,
  portal,
}) => {
  await page.route('**/embed.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto(olderSite(portal));
  const untouched = await page.evaluate(OUTER_STYLES);
  await page.unrouteAll();

  await page.reload();
  await expect(page.getByText('You are not signed in to Hearthline')).toBeVisible();
  await page.getByRole('link', { name: 'Sign in to Hearthline' }).click();
  // A browser that keeps the portal's cookie from a frame has only the token in the address.
  await page.route('**/embed/session*', (route) => route.fulfill({ body: '' }));
  await submitSignIn(page, ADMIN, DEMO_PASSWORD);

  const heading = pageHeading(page, 'Calendar');
  await expect(heading).toBeVisible();
  await expect(page).toHaveURL(olderSite(portal));
  await expect(page).toHaveTitle('Evergreen Staff Intranet');
  await expect(heading).toHaveCSS('font-family', /Inter/);
  await expect(heading).toHaveCSS('color', 'rgb(21, 27, 40)');
  await expect(heading).toHaveCSS('text-transform', 'none');
  await expect(heading).toHaveCSS('font-size', '24px');
  expect(await page.evaluate(OUTER_STYLES)).toBe(untouched);
  expect(await page.evaluate("document.head.textContent.includes('.fc-')")).toBe(false);
  const cookies = await page.context().cookies();
  // Those of the portal's own sign-in, and none for the older site.
  const { port } = new URL(portal.url);
  expect(cookies.map(({ name }) => name).sort()).toEqual([
    ...['device', 'refresh', 'token'].map((purpose) => `hearthline_${purpose}_${port}`),
    'hearthline_user_name',
  ]);
});

test('an embedded page has the session, its own navigation and dialogs, and ends with a logout', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/401/);
  await signIn(page, ADMIN);
  const [site] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Older site' }).click(),
  ]);
  await site.getByRole('link', { name: 'Residents & Families' }).click();
  await site.getByRole('link', { name: 'Add New Profile' }).click();
  await site.getByRole('link', { name: 'Create New Profile' }).click();
  await site.getByLabel('First Name').fill('Rosa');
  await site
    .getByRole('link', { name: 'Cancel' })
    .or(site.getByRole('button', { name: 'Cancel' }))
    .click();
  const question = site.getByRole('alertdialog');
  await expect(question.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await expect(question).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await question.getByRole('button', { name: 'Abandon changes' }).click();
  await expect(pageHeading(site, 'Profiles')).toBeVisible();
  await expect(site).toHaveURL(`${olderSite(portal)}?page=profiles`);

  await page.getByRole('button', { name: 'Log out' }).click();
  await expect(page).toHaveURL(/login/);
  await embed(site, '/calendar');
  await expect(site.getByText('Your Hearthline session has ended')).toBeVisible();
});

test('a menu and a toast open inside the embedded page', async ({ page, portal, registry }) => {
  skipUnderPins();
  const { entry, ...built } = builtManifest('inbox');
  const routes = [{ path: '/menu', title: 'Menu', module: './page', files: [] }];
  const manifest = {
    ...built,
    name: 'menu',
    version: '1.0.0',
    container: 'remote_menu',
    entry,
    routes,
    navigation: [],
    search: [],
    fills: [],
  };
  await registry.releaseWritten(
    manifest,
    readFileSync(new URL('../fixtures/menu-remote.js', import.meta.url), 'utf8'),
  );
  await signIn(page, ADMIN);
  await page.goto(olderSite(portal));
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await embed(page, '/menu');

  const embedded = page.locator('hearthline-page');
  await embedded.getByRole('button', { name: 'Lunch' }).click();
  await expect(embedded.getByRole('menu')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await embedded.getByRole('menuitem', { name: 'Soup' }).click();
  await expect(embedded.getByText('You chose soup')).toHaveCSS('color', 'rgb(255, 255, 255)');
});

test('a site that is not configured gets neither the page nor the session', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/403/);
  const elsewhere = olderSite(portal).replace('127.0.0.1', 'localhost');
  await signIn(page, ADMIN);
  await page.goto(elsewhere);
  await expect(page.getByRole('alert')).toContainText("may not show Hearthline's pages");
  await page.goto(`/embed/sign-in?${new URLSearchParams({ return: elsewhere })}`);
  await expect(pageHeading(page, 'We cannot take you back')).toBeVisible();
});
