import { signIn } from '../support/sign-in';
import { goTo, mainNavigation, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('the older site knows the user, in a frame and as a page of its own', async ({ page }) => {
  await signIn(page, 'admin@demo.example');
  const frame = page.locator('main iframe');
  const older = frame.contentFrame();

  await goTo(page, 'Wellness');
  await expect(older.getByRole('heading', { name: 'Signed in as Alma Reyes' })).toBeVisible();
  await expect(older.getByText('Maple Court')).toBeVisible();
  await expect(frame).toHaveAttribute('src', /IFrame=true$/);
  await expect(frame).toHaveCSS('height', '768px');

  await goTo(page, 'Reports');
  await page.getByRole('link', { name: 'Voice Assistant Usage Report' }).click();
  await page.reload();
  await expect(older.getByText('/aspx/usagereports/voice-assistant.aspx')).toBeVisible();

  await page.goto('/aspx/Newsletter.aspx?issue=7');
  await expect(pageHeading(page, 'Signed in as Alma Reyes')).toBeVisible();
  await expect(page).toHaveURL(/\/aspx\/Newsletter.aspx\?issue=7$/);
  await page.getByRole('link', { name: 'Back to Hearthline' }).click();
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
});

test("a nurse has only her own items, and is asked before a draft is lost to another remote's page", async ({
  page,
}) => {
  await signIn(page, 'nurse@demo.example');
  const link = (name: string) => mainNavigation(page).getByRole('link', { name });
  await link('SMS Inbox').click();
  await expect(link('Administration')).toBeHidden();
  await expect(mainNavigation(page).getByText('Other Sites')).toBeHidden();

  await page.locator('main a[href*="smsinbox?"]', { hasText: 'Michael Abbott' }).click();
  const draft = page.locator('main textarea');
  await draft.fill('Half a thought');
  const question = page.getByRole('alertdialog');
  await link('People').click();
  await question.getByRole('button', { name: 'Cancel' }).click();
  await expect(draft).toHaveValue('Half a thought');
  await link('People').click();
  await question.getByRole('button', { name: 'Abandon changes' }).click();
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
});

test('a phone has the bottom bar, and everything else in its menu', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await signIn(page, 'admin@demo.example');
  const bar = page.getByRole('navigation', { name: 'Shortcuts' });
  await bar.getByRole('link', { name: 'Profiles' }).click();
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
  await expect(bar.getByRole('link', { name: /^Inbox \d+ unread/ })).toBeVisible();

  await bar.getByRole('button', { name: 'Menu' }).click();
  await goTo(page, 'Message Settings');
  await expect(mainNavigation(page)).toBeHidden();
  await expect(page.getByRole('tab', { name: 'Automatic Events' })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
