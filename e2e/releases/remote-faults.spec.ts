import type { Page, Route } from '@playwright/test';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ENTRY = /\/remotes\/inbox\/[^/]+\/remote-entry\.js/;
const CHUNKS = /\/remotes\/inbox\/[^/]+\/(?!remote-entry)/;

const FAULTS: Record<string, (route: Route) => unknown> = {
  'answers 404': (route) => route.fulfill({ status: 404 }),
  hangs: () => undefined,
  'returns HTML': (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><h1>Proxy</h1>' }),
};

const unavailable = (page: Page) => page.getByRole('main').getByRole('heading', { name: /unavailable/ });
const pageHeading = (page: Page, name: string) => page.getByRole('heading', { level: 1, name, exact: true });
const goTo = (page: Page, name: RegExp) =>
  page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).click();

async function signInTowardsInbox(page: Page) {
  await page.goto('/smsinbox');
  await submitSignIn(page, 'admin@demo.example', DEMO_PASSWORD);
}

test.beforeEach(({ browserErrors }) => {
  browserErrors.allow(/\/remotes\/inbox\/|inbox \S+ could not/);
});

for (const [part, pattern] of Object.entries({ entry: ENTRY, chunk: CHUNKS })) {
  for (const [fault, answer] of Object.entries(FAULTS)) {
    test(`when a remote's ${part} ${fault}, the rest works and Retry recovers`, async ({ page }) => {
      let isBroken = true;
      const brokenAddresses = new Set<string>();
      // An address that has failed once stays broken, as a hung one does.
      await page.route(pattern, (route) => {
        const address = route.request().url();
        if (isBroken) brokenAddresses.add(address);
        return brokenAddresses.has(address) ? answer(route) : route.continue();
      });
      await page.clock.install();

      async function expectUnavailable(open: () => Promise<void>) {
        await open();
        await expect(async () => {
          if (fault === 'hangs') await page.clock.fastForward(5000);
          await expect(unavailable(page)).toBeVisible({ timeout: 500 });
        }).toPass();
      }

      await expectUnavailable(async () => {
        await signInTowardsInbox(page);
        await expect.poll(() => brokenAddresses.size).toBeGreaterThan(0);
      });
      expect(brokenAddresses.size).toBeGreaterThan(1);
      await goTo(page, /Calendar/);
      await expect(pageHeading(page, 'Calendar')).toBeVisible();
      await expectUnavailable(() => goTo(page, /SMS Inbox/));

      isBroken = false;
      await page.getByRole('button', { name: 'Retry' }).click();
      await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
    });
  }
}

test("when a remote's page throws as it renders, the rest works and Retry recovers", async ({ page }) => {
  const conversations = /\/api\/v2\/Inbox\/smsConversations(\?|$)/i;
  await page.route(conversations, (route) =>
    route.fulfill({ json: { SmsConversations: [null], Pagination: {} } }),
  );
  await signInTowardsInbox(page);
  await expect(unavailable(page)).toBeVisible();
  await goTo(page, /Calendar/);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await goTo(page, /SMS Inbox/);
  await expect(unavailable(page)).toBeVisible();

  await page.unroute(conversations);
  await Promise.all([
    page.waitForResponse(conversations),
    page.getByRole('button', { name: 'Retry' }).click(),
  ]);
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
});

test('one failure is retried without the user seeing it', async ({ page }) => {
  await page.route(ENTRY, (route) => route.abort(), { times: 1 });
  await signInTowardsInbox(page);
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
});

test('when the release cannot be fetched at sign-in, the one in the page runs', async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/release\.json/);
  let requests = 0;
  await page.route('**/release.json', (route) =>
    ++requests === 1 ? route.fulfill({ status: 503 }) : FAULTS['returns HTML']?.(route),
  );
  await signInTowardsInbox(page);
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  expect(requests).toBe(2);
});

test("a changed byte in the host's shared chunks stops them, and Retry recovers", async ({
  page,
  browserErrors,
}) => {
  browserErrors.allow(/\/remotes\/host\//);
  await page.route(/\/remotes\/host\/[^/]+\/(?!main)[^/]+\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()} ` });
  });
  await signInTowardsInbox(page);
  await expect(page.getByText('Hearthline could not be opened')).toBeVisible();
  // The first chunk to fail brings the notice. A Retry would join the others that are still on their way.
  await expect(page.locator('script[src*="/remotes/host/"]:not([defer])')).toHaveCount(0);
  await page.unrouteAll({ behavior: 'wait' });
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
});

test('pointing at an item fetches its page, and a failure of that costs the user nothing', async ({
  page,
}) => {
  const reports: string[] = [];
  page.on('request', (request) => request.url().endsWith('/load-failures') && reports.push(request.url()));
  // The fetch of the entry that comes unasked fails, then that of the pointer, and then the first real try.
  await page.route(ENTRY, (route) => route.abort(), { times: 3 });
  const entryFails = () => page.waitForEvent('requestfailed', (request) => ENTRY.test(request.url()));
  await Promise.all([entryFails(), signIn(page, 'admin@demo.example')]);
  const item = (name: string) => page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
  await Promise.all([page.waitForResponse(/\/remotes\/people\/[^/]+\/features-/), item('People').focus()]);

  await Promise.all([entryFails(), item('SMS Inbox').hover()]);
  await item('SMS Inbox').click();
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  expect(reports).toEqual([]);
});

test("remotes share the host's time zones, which are fetched once", async ({ page }) => {
  const fetchedBy: string[] = [];
  page.on('request', (request) => {
    const [, name] = /\/remotes\/([^/]+)\/[^/]+\/time-zones\./.exec(request.url()) ?? [];
    if (name) fetchedBy.push(name);
  });
  await signIn(page, 'admin@demo.example');
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await goTo(page, /SMS Inbox/);
  await expect(page.getByRole('list', { name: 'Conversations' }).getByRole('link').first()).toBeVisible();
  expect(fetchedBy, 'neither the calendar nor the inbox needs them').toEqual([]);
  await goTo(page, /^Templates/);
  await expect(page.locator('main [data-remote="content"] h1')).toBeVisible();
  await goTo(page, /^People/);
  await expect(page.locator('main [data-remote="people"] h1')).toBeVisible();
  expect(fetchedBy).toEqual(['host']);
});

test('time zones that did not arrive are fetched again by Retry', async ({ page, browserErrors }) => {
  browserErrors.allow(/could not load|time-zones/);
  await page.route(/time-zones/, (route) => route.abort());
  await signIn(page, 'admin@demo.example');
  await goTo(page, /^Templates/);
  await expect(unavailable(page)).toBeVisible();
  await page.unrouteAll();
  await page.getByRole('main').getByRole('button', { name: 'Retry' }).click();
  await expect(page.locator('main [data-remote="content"] h1')).toBeVisible();
});

test('New Broadcast is on every page, loads its form when pressed, and guards its draft beside a form', async ({
  page,
}) => {
  await signIn(page, 'harbor@demo.example');
  const button = page.getByRole('button', { name: 'New Broadcast' });
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  await expect(button).toHaveCount(1);

  const scripts: Promise<string>[] = [];
  await page.goto('about:blank');
  page.on(
    'response',
    (response) => /\/remotes\/scheduling\//.test(response.url()) && scripts.push(response.text()),
  );
  const hasForm = async () => (await Promise.all(scripts)).join().includes('Broadcast Changes');
  await page.goto('/profiles');
  await page
    .getByRole('link', { name: /(new|add) profile/i })
    .first()
    .click();
  await page.getByLabel('First Name').fill('Rosa');
  await expect(button).toBeVisible();
  expect(await hasForm()).toBe(false);

  await button.click();
  await page.getByLabel('Subject').fill('Storm');
  expect(await hasForm()).toBe(true);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByLabel('Subject')).toHaveValue('Storm');

  await page.goBack();
  for (const name of ['Broadcast Changes', /Unsaved|Profile/])
    await page.getByRole('alertdialog', { name }).getByRole('button', { name: 'Abandon changes' }).click();
  await expect(pageHeading(page, 'Profiles')).toBeVisible();
  await expect(page.getByLabel('Subject')).toBeHidden();
});
