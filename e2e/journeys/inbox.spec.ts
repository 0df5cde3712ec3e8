import { signIn } from '../support/sign-in';
import { goTo, mainNavigation } from '../support/steps';
import { expect, test } from '../support/test';

test('a text arrives by itself in every tab, and is read, hidden and marked by keyboard', async ({
  page,
  context,
  portal,
}) => {
  await signIn(page, 'frontdesk@demo.example');
  const link = mainNavigation(page).getByRole('link', { name: /SMS Inbox \d+ unread/ });
  const unread = Number(/\d+/.exec(await link.innerText()));

  let streams = 0;
  const tab = await context.newPage();
  tab.on('request', (request) => (streams += Number(request.url().endsWith('/Inbox/Events'))));
  await tab.goto('/smsinbox');
  const list = tab.getByRole('list', { name: 'Conversations' });
  const row = list.getByRole('link', { name: '(410) 555-0171' });
  await expect(list).toBeVisible();

  await test.step('the badge and the list follow, over one connection', async () => {
    const phone = await context.newPage();
    await phone.goto(portal.phoneUrl);
    await phone.getByLabel('Text from any number').fill('410 555 0171');
    await phone.getByRole('button', { name: 'Open' }).click();
    await phone.getByLabel('To', { exact: true }).selectOption({ label: 'Maple Court' });
    await phone.getByLabel('Reply').fill('My PIN is 4821');
    await phone.getByRole('button', { name: 'Send', exact: true }).click();
    await expect(link).toContainText(String(unread + 1));
    await expect(row).toContainText('My PIN is 4821');
    expect(streams).toBe(0);
    await phone.close();
  });

  await test.step('reading and hiding', async () => {
    await tab.bringToFront();
    await row.press('Enter');
    await expect(link).toContainText(String(unread));
    await tab.getByRole('button', { name: 'Hide message' }).press('Enter');
    await expect(row).toContainText('Message Hidden');
    await tab.keyboard.press('Escape');
    await expect(row).toBeFocused();
    await tab.keyboard.press('ArrowDown');
    await expect(list.getByRole('link').nth(1)).toBeFocused();
  });

  await test.step('the divider keeps its limits', async () => {
    const divider = tab.getByRole('separator', { name: 'Width of the list' });
    await divider.press('End');
    await expect(divider).toHaveAttribute('aria-valuenow', '80');
    await divider.press('Home');
    await expect.poll(async () => Math.round((await list.boundingBox())?.width ?? 0)).toBe(455);
  });

  await test.step('a picture, found by its words, on a phone', async () => {
    await goTo(page, 'SMS Inbox');
    await page.setViewportSize({ width: 390, height: 800 });
    const found = page.getByRole('list', { name: 'Conversations' }).getByRole('link');
    await page.getByLabel('Search conversations').fill('our cabin');
    await expect(found).toHaveCount(1);
    await found.click();
    await expect(page.getByRole('img', { name: 'Picture sent by text' })).toHaveJSProperty(
      'naturalWidth',
      480,
    );
    await expect(found).toBeHidden();
    await page.getByRole('link', { name: 'Back to conversations' }).click();
    await page.getByRole('link', { name: 'Remove Filters' }).click();
    await expect(page).toHaveURL(/\/smsinbox$/);
  });
});
