import type { Page } from '@playwright/test';
import { DEMO_PASSWORD, signIn, submitSignIn } from '../support/sign-in';
import { goTo, mainNavigation, pageHeading } from '../support/steps';
import { expect, skipUnderPins } from '../support/test';
import { builtManifest, type Changes, test } from '../support/variants';

skipUnderPins();

const ADMIN = 'admin@demo.example';
const running = (page: Page) => page.evaluate<Record<string, string>>('window.hearthline.running');
const shown = (page: Page) => page.getByRole('main').locator('[data-remote]');
const becomeVisible = (page: Page) => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
const isPageChunk = (file: string) => /^features-.*inbox-page/.test(file);

/** The version's own code says which it is, so the host's word is not all that a test has. */
const signed = (mark: string): Changes => ({
  script: (code) => code.replaceAll('"SMS Inbox"', `"Inbox ${mark}"`),
});

async function openInbox(page: Page) {
  await mainNavigation(page).getByRole('link', { name: 'SMS Inbox' }).click();
}

/** The reports that the server has accepted. */
async function failureReports(page: Page) {
  const reports: unknown[] = [];
  await page.route('**/load-failures', async (route) => {
    const response = await route.fetch();
    if (response.ok()) reports.push(route.request().postDataJSON());
    await route.fulfill({ response });
  });
  return reports;
}

test('an open tab keeps its version and its draft, is told of the next, and follows a rollback', async ({
  page,
  registry,
}) => {
  const first = await registry.release('inbox', signed('one'));
  await signIn(page, ADMIN);
  await page.getByRole('button', { name: 'New Broadcast' }).click();
  await page.getByLabel('Subject').fill('Half a thought');

  const second = await registry.release('inbox', signed('two'));
  await becomeVisible(page);
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await expect(page.getByLabel('Subject')).toHaveValue('Half a thought');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('button', { name: 'Abandon changes' }).click();

  await openInbox(page);
  await expect(pageHeading(page, 'Inbox one')).toBeVisible();
  expect((await running(page)).inbox).toBe(first);

  await page.getByRole('button', { name: 'Reload' }).click();
  await expect(pageHeading(page, 'Inbox two')).toBeVisible();
  await expect(shown(page)).toHaveAttribute('data-version', second);

  await registry.rollBack('inbox');
  await becomeVisible(page);
  await page.getByRole('button', { name: /^Dismiss/ }).click();
  await expect(page.getByText('A new version is ready.')).toBeHidden();
  await page.reload();
  await expect(pageHeading(page, 'Inbox one')).toBeVisible();
  expect((await running(page)).inbox).toBe(first);
});

test('sign-in takes up what has gone live since the form was opened, reloading only for a new host', async ({
  page,
  registry,
}) => {
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto('/smsinbox');
  await registry.release('inbox', signed('new'));
  await submitSignIn(page, ADMIN, DEMO_PASSWORD);
  await expect(pageHeading(page, 'Inbox new')).toBeVisible();
  expect(loads).toBe(1);

  await page.getByRole('button', { name: 'Log out' }).click();
  const host = await registry.release('host');
  await submitSignIn(page, ADMIN, DEMO_PASSWORD);
  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  expect([loads, (await running(page)).host]).toEqual([2, host]);
});

const FAULTS: Record<
  string,
  { kind: string; changes?: Changes; network?: (page: Page, files: string) => Promise<unknown> }
> = {
  'has no entry': {
    kind: 'load',
    network: (page, files) => page.route(`${files}/*`, (route) => route.fulfill({ status: 404 })),
  },
  'has a chunk that hangs': {
    kind: 'timeout',
    network: (page, files) => page.route(`${files}/features-*`, () => undefined),
  },
  ...Object.fromEntries(
    Object.entries({ entry: 'remote-entry', chunk: 'features-' }).map(([part, file]) => [
      `has a changed byte in its ${part}`,
      {
        kind: 'load',
        network: (page: Page, files: string) =>
          page.route(`${files}/${file}*`, async (route) => {
            const response = await route.fetch();
            // Still valid script, so only the hash can stop it.
            await route.fulfill({ response, body: `${await response.text()} ` });
          }),
      },
    ]),
  ),
  'lists no hash for a chunk': {
    kind: 'load',
    changes: { script: (code) => code.replace(/\\"features-([\w.-]+\\":\\"sha384)/g, '\\"other-$1') },
  },
  'throws as it renders': {
    kind: 'render',
    changes: {
      script: (code, file) => (isPageChunk(file) ? code.replaceAll('"SMS Inbox"', 'null.title') : code),
    },
  },
};

for (const [fault, { kind, changes, network }] of Object.entries(FAULTS)) {
  test(`a version that ${fault} gives way to the last good one, and is reported`, async ({
    page,
    registry,
    browserErrors,
  }) => {
    browserErrors.allow(/\/remotes\/inbox\/|inbox \S+ could not/);
    const good = await registry.release('inbox', signed('good'));
    const bad = await registry.release('inbox', changes);
    await network?.(page, `**/remotes/inbox/${bad}`);
    const reports = await failureReports(page);

    await signIn(page, ADMIN);
    await openInbox(page);
    await expect(pageHeading(page, 'Inbox good')).toBeVisible();
    await expect(shown(page)).toHaveAttribute('data-version', good);
    expect((await running(page)).inbox).toBe(good);
    await expect.poll(() => reports).toEqual([{ Name: 'inbox', Version: bad, Kind: kind, FellBackTo: good }]);
  });
}

test('a fill falls back and fails by itself, and the form under it keeps what was typed', async ({
  page,
  registry,
  browserErrors,
}) => {
  browserErrors.allow(/\/remotes\/scheduling\/|scheduling \S+ could not/);
  const newer = await registry.release('scheduling');
  await signIn(page, ADMIN);
  await page.route('**/remotes/scheduling/**', (route) => route.abort());
  await page.goto('/profiles/new');
  await page.getByLabel('First Name').fill('Rosa');
  await expect(page.getByText('New Broadcast: unavailable')).toBeVisible();

  await page.unrouteAll();
  await page.route(`**/remotes/scheduling/${newer}/*`, (route) => route.abort());
  await page.getByRole('button', { name: 'Retry New Broadcast' }).click();
  await page.getByRole('button', { name: 'New Broadcast', exact: true }).click();
  await expect(page.getByRole('dialog', { name: 'New Broadcast' })).toBeVisible();
  expect((await running(page)).scheduling).toBe(builtManifest('scheduling').version);
  await expect(page.getByLabel('First Name')).toHaveValue('Rosa');
});

test('a pinned version never falls back', async ({ page, registry, browserErrors }) => {
  browserErrors.allow(/\/remotes\/inbox\/|inbox \S+ could not/);
  const pinned = await registry.publish('inbox');
  await page.route(`**/remotes/inbox/${pinned}/*`, (route) => route.abort());
  await signIn(page, 'qa@demo.example');
  await page.goto(`/smsinbox?pins=inbox@${pinned}`);
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await expect(pageHeading(page, /unavailable/)).toBeVisible();
  expect((await running(page)).inbox).toBe(pinned);
});

test('with a slow host, a remote built on a newer React uses the one React and the one session', async ({
  page,
  registry,
}) => {
  const built = builtManifest('inbox').shared.react ?? '';
  const newer = built.replace(/\.(\d+)/, (_, minor) => `.${Number(minor) + 1}`);
  const version = await registry.publish('inbox', {
    script: (code) => code.replaceAll(`"${built}"`, `"${newer}"`),
    manifest: (manifest) => Object.assign(manifest.shared, { react: newer, 'react-dom': newer }),
  });
  // Every copy of React DOM introduces itself to the developer tools.
  await page.addInitScript(`window.renderers = [];
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = { supportsFiber: true, inject: (one) => renderers.push(one.version) };`);
  await signIn(page, 'qa@demo.example');
  await page.goto(`/smsinbox?pins=inbox@${version}`);
  await page.getByRole('button', { name: 'Pin', exact: true }).click();
  await expect(shown(page)).toHaveAttribute('data-version', version);

  // The host's chunks come only after the remote's entry.
  const entry = page.waitForResponse(`**/inbox/${version}/remote-entry.js`);
  await page.route(/\/remotes\/host\/[^/]+\/(?!main)/, (route) => entry.then(() => route.continue()));
  const accountLoads: string[] = [];
  page.on('request', (request) => request.url().endsWith('/user/info') && accountLoads.push(request.url()));
  const conversations = page.waitForResponse(/smsConversations(\?|$)/i);
  await page.reload();

  expect((await conversations).status()).toBe(200);
  await expect(pageHeading(page, 'SMS Inbox')).toBeVisible();
  expect([await page.evaluate('renderers.length'), accountLoads.length]).toEqual([1, 1]);
});

test('fifty switches between remotes leave no nodes, listeners or styles behind', async ({ page }) => {
  test.slow();
  await signIn(page, ADMIN);
  const devTools = await page.context().newCDPSession(page);
  const calendarSheets = () =>
    page.evaluate(
      "[...document.querySelectorAll('style')].filter((one) => one.textContent.includes('.fc-')).length",
    );

  async function switchTimes(count: number) {
    const links = ['Profiles', 'Calendar', 'SMS Inbox', 'Calendar', 'Import'];
    for (let index = 0; index < count; index++) await goTo(page, links[index % links.length] ?? '');
  }
  async function measure() {
    await devTools.send('HeapProfiler.collectGarbage');
    return devTools.send('Memory.getDOMCounters');
  }

  await expect(pageHeading(page, 'Calendar')).toBeVisible();
  expect(await calendarSheets()).toBeGreaterThan(0);
  await switchTimes(5);
  const before = await measure();
  await switchTimes(50);
  expect(await calendarSheets()).toBe(0);
  // One page that stayed behind at each visit would add thousands.
  await expect.poll(async () => (await measure()).nodes).toBeLessThan(before.nodes + 200);
  expect((await measure()).jsEventListeners).toBeLessThan(before.jsEventListeners + 10);
});
