import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { mailedLink } from '../support/mailbox';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { mainNavigation, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const HAL = 'harbor@demo.example';
const SETTINGS = '/api/v2/settings/singlesignon';

const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name }).click();
const follow = (page: Page, name: string | RegExp) => page.getByRole('link', { name }).click();

/** Makes the browser a stranger's. */
async function forget(page: Page) {
  await page.goto('/loggedout');
  await expect(pageHeading(page, /we have logged you out/)).toBeVisible();
}

/** Puts Harbor View's settings back. Resolves with how many users were linked. */
async function reset(portalUrl: string): Promise<number> {
  const api = await openApi(portalUrl, HAL);
  const { Partner, IconRedirect, LinkedUsers } = await api.get(SETTINGS);
  await api.put(`${SETTINGS}/iconredirect`, { ...IconRedirect, IsEnabled: false });
  // A change of facility removes the links.
  await api.put(`${SETTINGS}/partner`, { ...Partner, FacilityId: 0 });
  await api.put(`${SETTINGS}/partner`, Partner);
  return LinkedUsers;
}

test.afterEach(({ portal }) => reset(portal.url));

test('SAML leads to the page that was asked for, and logging out ends at the provider', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/status of 403.*saml\/exchange/);
  await page.goto('/profiles');
  await follow(page, 'Use single sign-on');
  await page.getByLabel('sign-in name').fill('maple-court');
  await press(page, 'Continue');
  await press(page, /Hal Berg/);
  await expect(pageHeading(page, 'There was an error with logging in.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('You are not an active user of this community.');

  await page.goto('/auth-saml?community=maple-court&redirectTo=/profiles');
  await press(page, /Nadia Okafor/);
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
  await press(page, 'Log out');
  await expect(pageHeading(page, 'You have signed out of Evergreen ID')).toBeVisible();

  await page.goto('/auth-saml?loggedIn=true');
  await expect(page.getByRole('alert')).toContainText('This sign-in has expired');
});

test("the partner's user links by password, by mail or while logged in, and then walks in", async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 40[039].*(caremerge\/exchange|associate\/user)/);
  async function arrive() {
    await page.goto(new URL('/partner', portal.phoneUrl).href);
    const sent = page.waitForRequest(/link-account\?jwt=/);
    await press(page, /Hal Berg/);
    return (await sent).url();
  }

  const first = await arrive();
  await expect(pageHeading(page, 'We need to confirm your identity')).toBeVisible();
  await expect(page).toHaveURL('/link-account');
  await expect(page.getByLabel('Email')).toHaveValue(HAL);
  await page.getByLabel('Hearthline password').fill('a wrong password');
  await press(page, 'Link and log in');
  await expect(page.getByRole('alert')).toContainText('incorrect');
  await page.getByLabel('Hearthline password').fill(DEMO_PASSWORD);
  await press(page, 'Link and log in');
  await expect(mainNavigation(page)).toBeVisible();

  await forget(page);
  await page.goto(first);
  await expect(page).toHaveURL('/login?reason=bad-token');
  await arrive();
  await expect(mainNavigation(page)).toBeVisible();

  expect(await reset(portal.url)).toBe(1);
  await arrive();
  await press(page, 'Link to Hearthline');
  await expect(mainNavigation(page)).toBeVisible();

  expect(await reset(portal.url)).toBe(1);
  await arrive();
  await press(page, 'Log out and link another user');
  await press(page, 'Send a verification e-mail instead');
  await page.goto(await mailedLink(portal, HAL, '/link-account'));
  await press(page, 'Link and log in');
  await expect(mainNavigation(page)).toBeVisible();
});

test('the Engagement pages need a login, and the partner password once', async ({ page }) => {
  await page.goto('/link-partner?page=ce');
  await submitSignIn(page, HAL, DEMO_PASSWORD);
  await press(page, 'Link and continue');
  await expect(page.getByText('Password must be supplied')).toBeVisible();
  await expect(page.getByLabel('Email')).not.toBeEditable();
  await page.getByLabel('Partner password').fill(DEMO_PASSWORD);
  await press(page, 'Link and continue');
  await expect(pageHeading(page, 'Community Engagement')).toBeVisible();

  await page.goto('/engagements');
  await expect(pageHeading(page, 'Dashboard')).toBeVisible();
  await expect(page.getByText('Signed in as Hal Berg')).toBeVisible();
});

test('icon redirect hands the session over, and /IconRedirect and /ds take it back once', async ({
  page,
  browserErrors,
}) => {
  // The spent tokens, and the refresh whose cookie this test has cleared.
  browserErrors.allow(/status of 401.*auth\/(exchange|token)/);
  await signIn(page, HAL);
  await page.goto('/legacy/accountsettings/single-sign-on');
  await page.getByText('Send staff on after they log in').click();
  await press(page, 'Save redirect settings');
  await expect(page.getByText('The redirect settings are saved.')).toBeVisible();
  await forget(page);

  await signIn(page, HAL);
  await expect(pageHeading(page, 'Welcome, Hal')).toBeVisible();
  const icon = page.url();
  for (const path of ['/IconRedirect', '/ds']) {
    await page.context().clearCookies();
    await page.goto(icon);
    const sent = page.waitForRequest((request) => request.url().includes(`${path}?`));
    await follow(page, `through ${path}`);
    await expect(mainNavigation(page)).toBeVisible();

    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.goto((await sent).url());
    await expect(page).toHaveURL('/login?reason=bad-token');
  }
});
