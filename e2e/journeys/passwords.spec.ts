import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { mailedLink } from '../support/mailbox';
import { setUpMfa } from '../support/mfa-steps';
import type { Portal } from '../support/portal';
import { submitSignIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

const [FIRST, SECOND, THIRD] = ['one long password', 'a second long password', 'the third long password'];

async function invite(portal: Portal, Email: string, more = {}) {
  const admin = await openApi(portal.url, 'admin@demo.example');
  const user = { Email, FirstName: 'New', LastName: 'Colleague', Permissions: ['Calendar:Read'], ...more };
  const made = await admin.post('/api/v2/users', user);
  const { Id } = made;
  return {
    link: await mailedLink(portal, Email, '/activate'),
    requireMfa: () => admin.put(`/api/v2/users/${Id}`, { ...made, RequiresMfa: true }),
    requirePasswordChange: () => admin.post(`/api/v2/users/${Id}/requirepasswordchange`),
  };
}

async function choosePassword(page: Page, password: string, confirmed = password) {
  await page.getByLabel('New password', { exact: true }).fill(password);
  await page.getByLabel('Confirm password').fill(confirmed);
  await page.getByRole('button', { name: 'Submit' }).click();
}

test('an invited user activates, forgets the password, resets it by mail and changes it', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 400/);
  const user = 'forgetful@demo.example';
  const { link } = await invite(portal, user);

  await page.goto(link);
  await expect(page.getByText('Please set a new password to activate your user account.')).toBeVisible();
  expect(page.url()).not.toContain('key=');
  await choosePassword(page, FIRST, SECOND);
  await expect(page.getByText('Passwords must match')).toBeVisible();
  await choosePassword(page, FIRST);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();

  await page.goto('/loggedout');
  await expect(pageHeading(page, 'For your security we have logged you out...')).toBeVisible();
  await page.goto(link);
  await expect(pageHeading(page, 'This link does not work')).toBeVisible();

  await page.getByRole('link', { name: 'Go to login' }).click();
  await page.getByRole('button', { name: 'Forgot your password?' }).click();
  await expect(page.getByText('Please fill in username')).toBeVisible();
  await page.getByLabel('Username').fill(user);
  await page.getByRole('button', { name: 'Forgot your password?' }).click();
  await expect(page.getByText('An email has been sent with instructions')).toBeVisible();

  await page.goto(await mailedLink(portal, user, '/changePassword'));
  await expect(pageHeading(page, 'Please input your new password')).toBeVisible();
  await choosePassword(page, SECOND);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();

  await page.goto('/changePassword?source=userChangePassword');
  await page.getByLabel('Current password').fill(SECOND);
  await choosePassword(page, THIRD);
  await expect(page.getByText('Your password has been changed.')).toBeVisible();

  await page.goto('/loggedout');
  await page.getByRole('link', { name: 'Login' }).click();
  await submitSignIn(page, user, THIRD);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await page.goto('/loggedout');
  await page.getByRole('link', { name: 'Login' }).click();
  await expect(page.getByLabel('Username')).toHaveValue(user);
});

test('MFA is set up, comes before a required password change, and redirectTo survives both', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 40[019]/);
  const user = 'careful@demo.example';
  const { link, requirePasswordChange } = await invite(portal, user, {
    RequiresMfa: true,
    Permissions: ['Calendar:Read', 'Profiles:Read'],
  });
  await page.goto(link);
  await choosePassword(page, FIRST);

  const code = await setUpMfa(page);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await page.goto('/mfa-create');
  await expect(page.getByText('This user has set MFA up already')).toBeVisible();

  await requirePasswordChange();
  await page.goto('/profiles?searchValue=ann');
  await submitSignIn(page, user, FIRST);
  await expect(pageHeading(page, 'Enter your secret code')).toBeVisible();
  await page.getByLabel('Pin').fill(code(0));
  await page.getByRole('button', { name: 'Submit' }).click();
  await expect(page.getByText('Please enter the correct pin')).toBeVisible();
  await page.getByLabel('Pin').fill(code(1));
  await page.getByRole('button', { name: 'Submit' }).click();

  await expect(pageHeading(page, 'You must change your password to continue')).toBeVisible();
  await choosePassword(page, SECOND);
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
  await expect(page).toHaveURL('/profiles?searchValue=ann');
});

test('MFA that is required in the middle of her work keeps what she has typed', async ({
  page,
  portal,
  browserErrors,
}) => {
  browserErrors.allow(/status of 403/);
  const { link, requireMfa } = await invite(portal, 'busy@demo.example', {
    Permissions: ['Calendar:Read', 'Calendar Announcement:Create'],
  });
  await page.goto(link);
  await choosePassword(page, FIRST);
  await goTo(page, 'Surveys');
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  await page.getByLabel('Message Content').fill('Tea is at three.');
  await page.getByRole('dialog').getByText('Staff', { exact: true }).click();
  await requireMfa();
  await page.getByRole('dialog').getByText('SMS', { exact: true }).click();

  await setUpMfa(page);
  await expect(page.getByLabel('Message Content')).toHaveValue('Tea is at three.');
  await expect(page).toHaveURL(/\/events\/survey$/);
  await expect(page.getByRole('group', { name: 'Forecast' })).toContainText(/texts to \d+ people/);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Abandon changes' }).click();
  await page.goBack();
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
});
