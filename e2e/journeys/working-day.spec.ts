import type { Locator, Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { goTo, mainNavigation, pageHeading } from '../support/steps';
import { expect, ownPortal, test as base } from '../support/test';

// These use up the demo's waiting work, which other journeys count on.
const test = base.extend({
  portal: ownPortal(),
});

/** Presses Tab until the target has the focus, and fails when that takes more than `most` presses. */
async function tabTo(page: Page, target: Locator, most: number) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < most; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('the front desk answers twenty replies by keyboard alone', async ({ page, portal, request }) => {
  // It takes over a minute on a busy machine.
  test.slow();
  const relatives = Array.from({ length: 20 }, (_, n) => ({
    FirstName: `Caller${10 + n}`,
    LastName: 'Quill',
    UserType: 'Family',
    MobilePhone: `71755501${10 + n}`,
    SMSOptIn: true,
  }));
  const api = await openApi(portal.url, 'admin@demo.example');
  await api.post('/api/v2/Profiles', relatives);
  const unreadBefore = await api.get('/api/v2/Inbox/UnreadConversationCount');
  for (const { FirstName, MobilePhone } of relatives.toReversed()) {
    const data = {
      from: `+1${MobilePhone}`,
      to: '+12025550100',
      body: `Is ${FirstName} expected?`,
      media: [],
    };
    await expect(await request.post(`${portal.phoneUrl}/texts`, { data })).toBeOK();
  }

  await signIn(page, 'frontdesk@demo.example');
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await page.reload();
  await tabTo(page, mainNavigation(page).getByRole('link', { name: 'SMS Inbox' }), 12);
  await page.keyboard.press('Enter');
  const rowOf = (name: string) =>
    page.getByRole('list', { name: 'Conversations' }).getByRole('link', { name });
  await tabTo(page, rowOf('Caller10 Quill'), 20);

  for (const { FirstName } of relatives) {
    await expect(rowOf(`${FirstName} Quill`)).toBeFocused();
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log')).toContainText(`Is ${FirstName} expected?`);
    await tabTo(page, page.getByLabel('Message', { exact: true }), 6);
    await page.keyboard.type(`Yes, ${FirstName}.`);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log')).toContainText(`Yes, ${FirstName}.`);
    await page.keyboard.press('Escape');
    await expect(rowOf(`${FirstName} Quill`)).toBeFocused();
    await page.keyboard.press('ArrowDown');
  }

  await expect.poll(() => api.get('/api/v2/Inbox/UnreadConversationCount')).toBe(unreadBefore);
  for (const { FirstName, MobilePhone } of relatives) {
    const answersOnPhone = async () =>
      (await (await request.get(`${portal.phoneUrl}?number=${MobilePhone}`)).text())
        .split('role="log"')[1]
        .match(/Yes, Caller\d+/g);
    await expect.poll(answersOnPhone).toEqual([`Yes, ${FirstName}`]);
  }
});

test('a follow-up nurse clears the review list', async ({ page, portal }) => {
  const api = await openApi(portal.url, 'nurse@demo.example');
  const waiting = await api.get('/api/v2/SurveyCalls/review/count');
  expect(waiting).toBeGreaterThan(3);
  await signIn(page, 'nurse@demo.example');
  await goTo(page, 'Needs Review');

  const main = page.getByRole('main');
  const [review, complete] = ['Review', 'Complete Call'].map((name) =>
    main.getByRole('button', { name, exact: true }),
  );
  for (let left = waiting; left > 0; left--) {
    await expect(main.getByText(`${left} waiting`, { exact: true })).toBeVisible();
    await expect(main.getByLabel('Comments')).not.toHaveValue(/^Seen/);
    await main.getByLabel('Comments').fill(`Seen, with ${left} to go.`);
    if (await complete.isVisible()) {
      // The demo's manual call has no number, so it ends as a missed call, which needs its review like any other.
      await complete.click();
      await page.getByRole('alertdialog').getByRole('button', { name: 'Complete Call' }).click();
    }
    await review.click();
  }
  await expect(main.getByText('Nothing needs review')).toBeVisible();
  await expect(mainNavigation(page).getByRole('link', { name: 'Follow-up', exact: true })).toBeVisible();
  expect(await api.get('/api/v2/SurveyCalls/review/count')).toBe(0);
});

test('a regional director compares accounts and prints proof of notification', async ({ page }) => {
  await signIn(page, 'admin@demo.example');
  await goTo(page, 'Enterprise Report');
  await page.getByRole('button', { name: 'Last 7 days' }).click();
  const totals = page.getByRole('table', { name: 'Totals by account' });
  await expect(totals.getByRole('row', { name: / [1-9]/ })).toHaveText([/^Cedar House/, /^Maple Court/]);

  await page.getByRole('link', { name: 'Parking lot repaving', exact: true }).click();
  await page.getByRole('link', { name: 'Proof of Notification' }).click();

  await page.evaluate(() => addEventListener('beforeprint', () => (document.body.dataset.printed = 'yes')));
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed', 'yes');
  await page.emulateMedia({ media: 'print' });
  await expect(mainNavigation(page)).toBeHidden();
  await expect(page.getByRole('button')).toHaveCount(0);
  for (const words of ['Maple Court', 'Parking lot repaving', 'Margaret Abbott', 'Text delivered'])
    await expect(page.getByRole('main')).toContainText(words);
});
