import type { Page } from '@playwright/test';
import { openApi } from '../support/api';
import { signIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ADMIN = 'admin@demo.example';

/** The next POST reaches the server, and its answer never comes back. */
async function loseNextAnswer(page: Page, path: string) {
  let isLost = false;
  await page.route(`**${path}`, async (route) => {
    if (isLost || route.request().method() !== 'POST') return route.fallback();
    isLost = true;
    await route.fetch();
    await route.abort();
  });
}

test.beforeEach(({ browserErrors }) => browserErrors.allow(/ERR_FAILED/));

test('a Save that is pressed again makes one entry, also without AbortSignal.any', async ({
  page,
  portal,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(AbortSignal, 'any'));
  await signIn(page, ADMIN);
  await page.goto('/librarycontent/newsms');
  await page.getByRole('textbox', { name: /^Name/ }).fill('Lost and found');
  await page.getByRole('textbox', { name: /^Text message/ }).fill('A scarf is at the front desk.');
  await loseNextAnswer(page, '/api/v2/content');
  const save = page.getByRole('button', { name: 'Save', exact: true });
  await save.click();
  await expect(page.getByText('The server could not be reached')).toBeVisible();
  await save.click();
  await expect(page.getByText('Content successfully created')).toBeVisible();

  const api = await openApi(portal.url, ADMIN);
  expect((await api.get('/api/v2/content?searchValue=Lost and found')).Data).toHaveLength(1);
});

test('an emergency whose answer is lost stays on screen, and its retry is that emergency', async ({
  page,
  portal,
}) => {
  await signIn(page, ADMIN);
  const api = await openApi(portal.url, ADMIN);
  const group = await api.post('/api/v2/groups', { Name: 'Night watch' });
  const [someone] = (await api.get('/api/v2/Profiles?perpage=1')).Profiles;
  await api.post(`/api/v2/groups/${group.Id}/members`, { CustomerProfileIds: [someone.CustomerProfileID] });

  await page.reload();
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  await page.getByLabel('Subject').fill('Boiler fault');
  await page.getByLabel('Message Content').fill('Please stay in your room.');
  await page.getByText('Night watch').click();
  await page.getByRole('button', { name: 'Send as Emergency' }).click();
  await loseNextAnswer(page, '/api/v2/event');
  const confirmation = page.getByRole('alertdialog');
  const send = confirmation.getByRole('button', { name: 'Send Emergency Now' });
  await send.click();
  await expect(confirmation).toContainText('We could not confirm that this went through');
  await send.click();
  await expect(page.getByText('The emergency message is going out now.')).toBeVisible();

  const { Events } = await api.get('/api/v2/event?perpage=100');
  expect(Events.filter(({ GroupIds }) => GroupIds.includes(group.Id))).toMatchObject([{ IsEmergency: true }]);
});
