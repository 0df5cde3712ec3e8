import type { Browser, BrowserContextOptions, Page } from '@playwright/test';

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

/** A tab with an empty cache and no connection yet, at 10 Mbit/s and 80 ms. */
export async function openColdTab(browser: Browser, options: BrowserContextOptions, selectors: string[]) {
  const context = await browser.newContext(options);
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
