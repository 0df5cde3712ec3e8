import { test as base, expect, type WorkerFixture } from '@playwright/test';
import { chromiumLaunchOptions } from './chromium';
import { PINS_FILE, readPins, type Versions } from './pins-file';
import { startPortal, type Portal } from './portal';
import { VersionWatch } from './version-watch';

interface TestFixtures {
  /** Fails the test on any page error or console error, except those that it is told to expect. */
  browserErrors: { allow(pattern: RegExp): void };
  /** What must run: by default, the run's file of pins. */
  expectedPins: Versions;
  /** Fails the test unless the expected pins ran, in every browser context that it opens. */
  versionWatch: VersionWatch;
}

type PortalFixture = [WorkerFixture<Portal, object>, { scope: 'worker'; timeout: number }];

/** A portal that only the tests which extend `test` with this fixture share. */
export const ownPortal = (): PortalFixture => [
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async ({}, use) => {
    const portal = await startPortal();
    await use(portal);
    await portal.stop();
  },
  { scope: 'worker', timeout: 150_000 },
];

export const test = base.extend<TestFixtures, { portal: Portal }>({
  // Looked up in the worker, by which time the global set-up has installed a browser.
  launchOptions: [
    ({ launchOptions }, use) => use({ ...launchOptions, ...chromiumLaunchOptions() }),
    { scope: 'worker' },
  ],

  portal: ownPortal(),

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

  expectedPins: [PINS_FILE ? readPins(PINS_FILE) : {}, { option: true }],

  versionWatch: [
    async ({ browser, context, expectedPins }, use) => {
      const versions = new VersionWatch();
      await versions.watch(context);
      const { newContext } = browser;
      browser.newContext = async (options) => {
        const another = await newContext.call(browser, options);
        await versions.watch(another);
        return another;
      };
      await use(versions);
      browser.newContext = newContext;
      expect(versions.mismatches(expectedPins), 'versions that differ from the pins').toEqual([]);
    },
    { auto: true },
  ],
});

/** For a file, group or test that changes releases or pins itself, or needs a fallback. */
export function skipUnderPins(): void {
  test.skip(PINS_FILE !== undefined, 'It chooses its own versions, which a file of pins rules out.');
}

export { expect };
