/**
 * The time until a page shows its data, against release 3fbe250, with an empty cache and with a warm one.
 * ROUNDS sets the number of rounds, and WATERFALL=1 prints the requests of the last.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { type Browser, chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../support/chromium';
import { ensureChromium } from '../support/install-chromium';
import { startPortal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { programOf } from './support/earlier-release';
import { judge, withSpread } from './support/figures';
import {
  CALENDAR,
  INBOX,
  openSlowTab,
  printRequests,
  requestsOf,
  roundsToRun,
  timeOf,
} from './support/page-timing';

const RELEASE = '3fbe250';
const ROUNDS = roundsToRun();

/** A tab stays open this long after its data shows, so that what it still fetches reaches the cache. */
const READING_MS = 500;

async function signedIn(browser: Browser, name: string, url: string) {
  const page = await browser.newPage();
  await signIn(page, 'admin@demo.example', url);
  const options = {
    storageState: await page.context().storageState(),
    viewport: { width: 1366, height: 768 },
  };
  await page.close();
  return { name, url, options };
}

const figures = new Map<string, Record<string, number[]>>();

async function measure(browser: Browser, urls: { now: string; before: string }) {
  const sides = [await signedIn(browser, 'now', urls.now), await signedIn(browser, RELEASE, urls.before)];
  // Round 0 warms the servers, and does not count.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { path, data } of [CALENDAR, INBOX]) {
      for (const { name, url, options } of round % 2 ? sides : sides.toReversed()) {
        const context = await browser.newContext(options);
        // The second tab finds what the first has left in the cache.
        for (const what of [`Cold load of ${path}`, `Warm load of ${path}`]) {
          const page = await openSlowTab(context, [data]);
          await page.goto(url + path, { waitUntil: 'commit' });
          const ms = await timeOf(page, data);
          const times = figures.get(what) ?? {};
          figures.set(what, times);
          if (round > 0) (times[name] ??= []).push(ms);
          await pause(READING_MS);
          if (round === ROUNDS && process.env.WATERFALL)
            printRequests(`${what}, ${name}: ${ms.toFixed(0)} ms`, await requestsOf(page, 0, ms));
          await page.close();
        }
        await context.close();
      }
    }
  }
}

await ensureChromium();
const program = programOf(RELEASE);
const [now, before] = await Promise.all([startPortal(), startPortal({ program })]);
const browser = await chromium.launch(chromiumLaunchOptions());
await measure(browser, { now: now.url, before: before.url }).finally(() =>
  Promise.all([browser.close(), now.stop(), before.stop()]),
);

console.log(`\nUntil data shows at 10 Mbit/s and 80 ms, against release ${RELEASE}`);
for (const [what, times] of figures) {
  const ratios = (times.now ?? []).map((ms, round) => ms / (times[RELEASE]?.[round] ?? NaN));
  judge(what, ratios, { atMost: 0.6 });
  for (const [name, all] of Object.entries(times)) console.log(`  ${name}: ${withSpread(all, ' ms', 0)}`);
}
