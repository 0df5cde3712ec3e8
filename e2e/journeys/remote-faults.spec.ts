import type { Page, Route } from '@playwright/test';
import { DEMO_PASSWORD, submitSignIn } from '../support/sign-in';
import { expect, test } from '../support/test';

const ENTRY = /\/remotes\/inbox\/[^/]+\/remote-entry\.js/;
const CHUNKS = /\/remotes\/inbox\/[^/]+\/(?!remote-entry)/;

const script = (body: string) => ({ contentType: 'text/javascript', body });

const FAULTS: Record<string, (route: Route) => unknown> = {
  'answers 404': (route) => route.fulfill({ status: 404 }),
  hangs: () => undefined,
  'returns HTML': (route) =>
    route.fulfill({ contentType: 'text/html', body: '<!doctype html><h1>Proxy</h1>' }),
  throws: (route) => route.fulfill(script('throw new Error("A broken remote")')),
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
  browserErrors.allow(/\/remotes\/inbox\/|inbox \S+ could not load|Unexpected token '<'|A broken remote/);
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
        await Promise.all([page.waitForRequest(pattern), open()]);
        if (fault === 'hangs') await page.clock.fastForward(10_000);
        await expect(unavailable(page)).toBeVisible();
      }

      await expectUnavailable(() => signInTowardsInbox(page));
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
