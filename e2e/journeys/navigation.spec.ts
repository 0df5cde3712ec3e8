import { DESK, PHONE, watchScreen } from '../support/screen-check';
import { signIn } from '../support/sign-in';
import { mainNavigation, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

/** Question lists are Super's. `/engagements` is the partner's link, and `/login` is Log out. */
const SPECIFIED_TARGETS = [
  ...['/templates', '/events/automatic', '/librarycontent', '/smsinbox', '/groups', '/visitorreport'],
  ...['/events/survey', '/dischargedpatients', '/dischargedpatients-dashboard'],
  ...['/enterprisereport', '/enterprisetextreport', '/changePassword?source=userChangePassword'],
  ...['virtualmeeting', 'appointmentreminders', 'wellness', 'attendance', 'multiaccountsend']
    .concat('administration', 'usagereports', 'accountsettings', 'messagesettings')
    .map((id) => `/legacy/${id}`),
  ...['cc', 'ce', 'dashboard'].map((name) => `/link-partner?page=${name}`),
];

test.use({ viewport: DESK });

for (const [user, ownTargets] of [
  ['admin', []],
  ['super', ['/surveyQuestionLists', '/administration/installation', '/administration/releases']],
] as const) {
  test(`${user} has at most nine items, all in view, and every target within two clicks`, async ({
    page,
  }) => {
    const { settle } = watchScreen(page);
    await signIn(page, `${user}@demo.example`);
    await expect(mainNavigation(page)).toBeVisible();
    await settle();
    const items = await mainNavigation(page).locator('li > :is(a, button)').all();
    expect(items.length).toBeLessThanOrEqual(9);
    for (const control of await page.getByRole('banner').locator('a, button, summary').all())
      await expect(control).toBeInViewport({ ratio: 1 });

    const offered: (string | null)[] = [];
    for (const item of [...items, page.getByRole('button', { name: 'user menu' })]) {
      await item.click();
      if (await item.getAttribute('href')) await expect(item).toHaveAttribute('aria-current');
      await settle();
      offered.push(
        ...(await page.locator('a').evaluateAll((all) => all.map((one) => one.getAttribute('href')))),
      );
      await page.keyboard.press('Escape');
    }
    expect(offered).toEqual(expect.arrayContaining([...SPECIFIED_TARGETS, ...ownTargets]));
  });
}

test('the search finds a room by keyboard, and a page on a phone', async ({ page }) => {
  const { check } = watchScreen(page);
  await signIn(page, 'admin@demo.example');
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  const box = page.getByRole('dialog', { name: 'Search' }).getByRole('combobox');
  const button = page.getByRole('button', { name: 'Search everything' });

  await button.focus();
  await page.keyboard.press('Control+k');
  await expect(box).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button).toBeFocused();
  await expect(box).toBeHidden();

  await page.keyboard.press('Control+k');
  await expect(box).toBeFocused();
  await page.keyboard.type('room e101');
  await page.keyboard.press('Enter');
  await expect(pageHeading(page, 'Margaret Abbott')).toBeFocused();

  await page.setViewportSize(PHONE);
  await button.click();
  await box.fill('abbott');
  await expect(
    page.getByRole('option', { name: /Michael Abbott.*Margaret Abbott, Room E101/ }),
  ).toBeVisible();
  await check('the search');
  await box.fill('quiet hours');
  await page.getByRole('option', { name: 'Broadcast Setup' }).click();
  await expect(page).toHaveURL(/messagesettings\/broadcast$/);
});
