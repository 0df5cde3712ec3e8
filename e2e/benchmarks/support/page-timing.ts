import type { BrowserContext, Page } from '@playwright/test';

/** `data` matches only once the server's rows are on the page. */
export const CALENDAR = { path: '/calendar', data: '[data-remote="scheduling"] [title] > a[draggable]' };
export const INBOX = { path: '/smsinbox', data: '[data-remote="inbox"] [data-conversation]' };

export function roundsToRun(): number {
  const rounds = Number(process.env.ROUNDS ?? 9);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('ROUNDS must be a whole number above 0.');
  return rounds;
}

const LINE = { offline: false, latency: 80, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };

/**
 * Notes on the page's own clock when the button was last pressed, and the frame in which each selector first
 * matched. It is text, since the compiler adds calls of its own to a function's source.
 */
const watcher = (selectors: string[]) => `{
  const awaited = new Set(${JSON.stringify(selectors)});
  addEventListener('click', (event) => performance.mark('click', { startTime: event.timeStamp }), true);
  new MutationObserver(() => {
    for (const selector of awaited) {
      if (document.querySelector(selector) && awaited.delete(selector))
        requestAnimationFrame(() => setTimeout(() => performance.mark(selector)));
    }
  }).observe(document, { childList: true, subtree: true });
}`;

/** A new tab at 10 Mbit/s and 80 ms. In a new context it has an empty cache and no connection yet. */
export async function openSlowTab(context: BrowserContext, selectors: string[]) {
  const page = await context.newPage();
  await page.addInitScript(watcher(selectors));
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', LINE);
  return page;
}

/** Milliseconds from the start of the navigation to a selector's first showing, or to the `click`. */
export async function timeOf(page: Page, mark: string): Promise<number> {
  const found = await page.waitForFunction((name) => performance.getEntriesByName(name)[0]?.startTime, mark, {
    polling: 250,
  });
  return Number(await found.jsonValue());
}

/** The requests that began between two times. */
export function requestsOf(page: Page, from: number, to: number) {
  return page.evaluate(
    (span) =>
      (performance.getEntriesByType('resource') as PerformanceResourceTiming[])
        .filter(({ startTime }) => startTime >= span.from && startTime < span.to)
        .map(({ name, startTime, responseEnd, transferSize }) => ({
          path: new URL(name).pathname,
          start: startTime - span.from,
          end: responseEnd - span.from,
          bytes: transferSize,
        })),
    { from, to },
  );
}

export function printRequests(title: string, requests: Awaited<ReturnType<typeof requestsOf>>): void {
  console.log(`\n${title}. Start, end and kB of each request:`);
  for (const { path, start, end, bytes } of requests)
    console.log(...[start, end, bytes / 1000].map((one) => one.toFixed(0).padStart(6)), path);
}
