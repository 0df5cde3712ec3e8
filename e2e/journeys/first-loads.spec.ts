import type { Request } from '@playwright/test';
import { signIn } from '../support/sign-in';
import { expect, ownPortal, test as base } from '../support/test';

// A text that another journey receives would rightly load the inbox again.
const test = base.extend({ portal: ownPortal() });

const STREAM = '/api/v2/Inbox/Events';
const FIRST_READS = { '/calendar': 'CalendarEventsFilter', '/smsinbox': 'smsConversations' };

test("a page's first read does not wait for its code, and no page asks for anything twice", async ({
  page,
}) => {
  await signIn(page, 'admin@demo.example');
  const links = page.locator('nav a[href^="/"]:not([target])');
  await expect(links.first()).toBeVisible();
  const paths = await links.evaluateAll((all) => all.map((link) => link.getAttribute('href') ?? ''));

  let asked: string[] = [];
  const waiting = new Set<Request>();
  page.on('request', (request) => {
    const { pathname, search } = new URL(request.url());
    if (!pathname.startsWith('/api/')) return;
    asked.push(`${pathname}${search} ${request.postData() ?? ''}`);
    if (pathname !== STREAM) waiting.add(request);
  });
  page.on('requestfinished', (request) => waiting.delete(request));
  page.on('requestfailed', (request) => waiting.delete(request));

  async function open(path: string) {
    await page.goto('about:blank');
    asked = [];
    waiting.clear();
    const listening = page.waitForResponse(`**${STREAM}`);
    await page.goto(path, { waitUntil: 'commit' });
    await listening;
    await expect(page.locator('main h1')).toBeVisible();
    let count = -1;
    const isSettled = () => count === (count = asked.length) && waiting.size === 0;
    await expect.poll(isSettled, { intervals: [250] }).toBe(true);
    return asked.filter((one, at) => asked.indexOf(one) !== at);
  }

  // The sample data has only just been written, and a stream says so for a few seconds.
  await expect(async () => expect(await open('/smsinbox')).toEqual([])).toPass({ timeout: 20_000 });
  for (const path of new Set(paths)) {
    expect.soft(await open(path), path).toEqual([]);
    // A declared read that differs from the page's own would be a second one.
    for (const name of Object.values(FIRST_READS))
      expect.soft(asked.filter((one) => one.includes(name)).length, path).toBeLessThan(2);
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await open('/calendar');
  expect(asked.filter((one) => one.includes(FIRST_READS['/calendar']))).toHaveLength(1);

  await page.route('**/remote-entry.js*', () => undefined);
  for (const [path, name] of Object.entries(FIRST_READS)) {
    const read = page.waitForRequest(new RegExp(name));
    await page.goto(path, { waitUntil: 'commit' });
    expect((await read).headers().authorization).toMatch(/^Bearer /);
  }
});
