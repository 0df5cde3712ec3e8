import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { goTo, mainNavigation, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test('a wrong password is refused, and the right one leads to the page asked for', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/status of 40[01].*\/api\/auth\/token/);
  await page.goto('/profiles');
  await submitSignIn(page, 'admin@demo.example', 'not-the-password');
  await expect(page.getByText('The username or password is incorrect.')).toBeVisible();

  await submitSignIn(page, 'admin@demo.example', DEMO_PASSWORD);
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
});

test('the front desk sees only the calendar and the inbox', async ({ page }) => {
  await signIn(page, 'frontdesk@demo.example');
  await expect(mainNavigation(page).getByRole('listitem')).toHaveText([
    /Calendar/,
    /SMS Inbox/,
    /Engagement/,
    /Demo tour/,
  ]);

  await goTo(page, 'Calendar');
  await expect(page.getByRole('button', { name: 'New Broadcast' })).toBeHidden();

  await page.goto('/profiles');
  await expect(pageHeading(page, 'Access denied')).toBeVisible();
  await goTo(page, 'SMS Inbox');
});
