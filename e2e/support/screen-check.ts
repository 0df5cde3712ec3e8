import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, type Request } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const DESK = { width: 1366, height: 768 };
export const PHONE = { width: 390, height: 800 };

/** Playwright puts its own script into every frame, and the frame that shows a mail refuses all scripts. */
export const SCRIPT_IN_MAIL_FRAME = /^Blocked script execution in .* sandboxed/;

/** Runs in the page. A fade counts, since contrast is wrong halfway through one. */
async function isAtRest() {
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return (
    !document.querySelector('[aria-busy=true], .chakra-skeleton, .chakra-spinner') &&
    document.getAnimations().every(({ playState }) => playState !== 'running')
  );
}

/** Call it before the page opens anything, so that it knows what is still being fetched. */
export function watchScreen(page: Page) {
  const fetching = new Set<Request>();
  page.on('request', (request) => fetching.add(request));
  page.on('response', (response) => {
    if (response.headers()['content-type']?.startsWith('text/event-stream'))
      fetching.delete(response.request());
  });
  page.on('requestfinished', (request) => fetching.delete(request));
  page.on('requestfailed', (request) => fetching.delete(request));
  // The requests of a page that was left are not always reported as ended.
  page.on('domcontentloaded', () => fetching.clear());

  async function settle() {
    await expect(async () => {
      expect([...fetching].map((request) => request.url())).toEqual([]);
      await expect(page.locator('h1').first()).toBeAttached({ timeout: 1000 });
      expect(await page.evaluate(isAtRest), 'nothing loads or moves').toBe(true);
      expect(fetching.size).toBe(0);
    }).toPass({ intervals: [50], timeout: 30_000 });
  }

  /** Fails the test, at its end, on a violation of WCAG 2.2 AA or on sideways scrolling. */
  async function check(screen: string) {
    await settle();
    const where = `${screen} at ${page.viewportSize()?.width} px`;
    const { violations } = await new AxeBuilder({ page })
      .options({ resultTypes: ['violations'] })
      .withTags(WCAG_22_AA)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `WCAG violations on ${where}`).toEqual([]);

    const overflow = await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth);
    expect.soft(overflow, `sideways scrolling on ${where}`).toBeLessThanOrEqual(0);
  }

  return { settle, check };
}
