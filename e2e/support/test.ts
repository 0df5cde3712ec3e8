import { test as base, expect } from '@playwright/test';
import { chromiumLaunchOptions } from './chromium';
import { startPortal, type Portal } from './portal';

interface TestFixtures {
  /** Fails the test on any page error or console error, except those that it is told to expect. */
  browserErrors: { allow(pattern: RegExp): void };
}

export const test = base.extend<TestFixtures, { portal: Portal }>({
  // Looked up in the worker, by which time the global set-up has installed a browser.
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, ...chromiumLaunchOptions() }),
    { scope: 'worker' },
  ],

  portal: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const portal = await startPortal();
      await use(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 150_000 },
  ],

  baseURL: ({ portal }, use) => use(portal.url),

  browserErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on('weberror', (thrown) => errors.push(thrown.error().stack || thrown.error().message));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`);
      });
      await use({ allow: (pattern) => void allowed.push(pattern) });
      const unexpected = errors.filter((error) => !allowed.some((pattern) => pattern.test(error)));
      expect(unexpected, 'errors in the browser').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
