import { openApi } from '../support/api';
import { PHONE, SCRIPT_IN_MAIL_FRAME } from '../support/screen-check';
import { signIn } from '../support/sign-in';
import { goTo, pageHeading } from '../support/steps';
import { expect, test } from '../support/test';

test.beforeEach(({ page }) => signIn(page, 'admin@demo.example'));

test('a new page gives the focus to its heading, and a search that leaves nothing is announced', async ({
  page,
}) => {
  await goTo(page, 'Profiles');
  await expect(pageHeading(page, 'Profiles')).toBeFocused();
  await page.getByRole('link', { name: 'Margaret' }).first().click();
  await expect(pageHeading(page, 'Margaret Abbott')).toBeFocused();
  await page.goBack();
  await expect(pageHeading(page, 'Profiles')).toBeFocused();

  const search = page.getByRole('main').getByRole('searchbox');
  await search.fill('Nobody by this name');
  await expect(page.locator('main [aria-live=polite]').filter({ hasText: /^No/ })).toBeVisible();
  await expect(search).toBeFocused();
});

test('a dialog takes the focus and gives it back, also when it took another’s place', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(SCRIPT_IN_MAIL_FRAME);
  await goTo(page, 'Templates');
  const labels = page.getByRole('button', { name: 'Labels', exact: true });
  await labels.press('Enter');
  await expect(page.getByLabel('Find or add a label')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(labels).toBeFocused();

  // "Validating template..." shows first.
  const actions = page.getByRole('row', { name: 'All clear' }).getByRole('button');
  await actions.click();
  await page.getByRole('menuitem', { name: 'Send' }).first().click();
  await expect(page.getByLabel('Fill in: emergency')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(actions).toBeFocused();
});

test('a control that is disabled or removed does not drop the focus', async ({ page }) => {
  await page.goto('/profiles?page=2');
  const previous = page.getByRole('button', { name: 'Previous' });
  await previous.press('Enter');
  await expect(previous).toBeDisabled();
  await expect(previous).toBeFocused();

  // The button is disabled while it asks for a pin, so the dialog opens with no opener.
  await page.goto('/librarycontent/newvoice/Recording');
  const record = page.getByRole('button', { name: 'Record Message' });
  await record.press('Enter');
  await page.getByRole('dialog').getByRole('button', { name: 'Cancel' }).press('Enter');
  await expect(record).toBeFocused();

  await goTo(page, 'Templates');
  await page.getByRole('button', { name: 'Labels', exact: true }).press('Enter');
  await page.getByLabel('Find or add a label').fill('Excursions');
  await page.getByRole('button', { name: 'Add Label' }).press('Enter');
  await page.getByRole('button', { name: /^Delete.*Excursions/ }).press('Enter');
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).press('Enter');
  await expect(page.getByRole('listitem').filter({ hasText: 'Excursions' })).toHaveCount(0);
  await expect(page.getByRole('dialog').locator(':focus')).toBeVisible();
});

test('the sticky buttons of a form never cover the field that has the focus', async ({ page }) => {
  await page.goto('/profiles/new');
  await page.getByLabel('First Name').focus();
  const save = page.getByRole('button', { name: 'Save' });
  for (let presses = 0; presses < 15; presses++) {
    await page.keyboard.press('Tab');
    const foot = await page.evaluate(() => document.activeElement?.getBoundingClientRect().bottom);
    expect(foot).toBeLessThan((await save.boundingBox())?.y ?? 0);
  }
});

test('the Message Report shows its statuses, and the keyboard scrolls to the rest', async ({ page }) => {
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  await page.goto(`/reports?report=MessageReport&context=Account&start=${daysAgo(12)}&end=${daysAgo(2)}`);
  await expect(page.getByRole('navigation', { name: 'Pages' })).toBeVisible();
  await page.getByRole('group', { name: 'Message Report, which scrolls sideways' }).focus();
  await page.getByRole('columnheader', { name: 'Date/Time' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('columnheader', { name: 'Status' })).toBeInViewport({ ratio: 0.9 });
  const last = page.getByRole('columnheader', { name: 'Sent By' });
  await expect(last).not.toBeInViewport();
  await expect(async () => {
    for (let presses = 0; presses < 10; presses++) await page.keyboard.press('ArrowRight');
    await expect(last).toBeInViewport({ timeout: 500 });
  }).toPass();
});

test('on a phone, who was not reached shows without scrolling, and a toast leaves Broadcast in reach', async ({
  page,
  portal,
}) => {
  await page.setViewportSize(PHONE);
  const api = await openApi(portal.url, 'admin@demo.example');
  const [sent] = (await api.get('/api/v2/event?search=Flu+clinic')).Events;
  await page.goto(`/events/${sent.ID}/results/${sent.LastOccurrenceDate}`);
  const first = page
    .getByRole('list', { name: /Not reached|Could not be tried/ })
    .getByRole('listitem')
    .first();
  await expect(first).toBeInViewport({ ratio: 1 });

  await page.goto('/legacy/messagesettings/broadcast');
  await page.getByRole('button', { name: 'Save' }).click();
  const toast = page.getByRole('region', { name: /Notifications/ }).getByRole('status');
  await toast.hover();
  const button = await page.getByRole('button', { name: 'New Broadcast' }).boundingBox();
  expect((await toast.boundingBox())?.y).toBeGreaterThan(Number(button?.y) + Number(button?.height));
});
