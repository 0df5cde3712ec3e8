/**
 * What federation costs: cold loads and moves between remotes, against the same source as one code-split app.
 * ROUNDS sets the number of rounds, and WATERFALL=1 prints the requests of the last.
 */
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from '@playwright/test';
import { chromiumLaunchOptions } from '../support/chromium';
import { ensureChromium } from '../support/install-chromium';
import { startPortal } from '../support/portal';
import { signIn } from '../support/sign-in';
import { judge, median, withSpread } from './support/figures';
import { buildOneApp } from './support/one-app';
import {
  CALENDAR,
  INBOX,
  openSlowTab,
  printRequests,
  requestsOf,
  roundsToRun,
  timeOf,
} from './support/page-timing';
import { serveBothSides, type Side, SIDES } from './support/two-sides';

const ROUNDS = roundsToRun();

/** How long the user looks at the first page before moving on. */
const READING_MS = 2000;

const TRIPS = [
  { from: CALENDAR, to: INBOX },
  { from: INBOX, to: CALENDAR },
];

type Sample = { ms: number; scriptBytes: number };
const figures = new Map<string, { atMost: number } & Record<Side, Sample[]>>();

async function sampleOf(page: Page, title: string, from: number, to: number, isLast: boolean) {
  const requests = await requestsOf(page, from, to);
  if (isLast && process.env.WATERFALL) printRequests(`${title}: ${(to - from).toFixed(0)} ms`, requests);
  const scripts = requests.filter(({ path }) => path.endsWith('.js'));
  return { ms: to - from, scriptBytes: scripts.reduce((sum, { bytes }) => sum + bytes, 0) };
}

async function measure(portalUrl: string) {
  const front = await serveBothSides(portalUrl, oneApp);
  const browser = await chromium.launch(chromiumLaunchOptions());
  try {
    const first = await browser.newPage();
    await signIn(first, 'admin@demo.example', front.url);
    const options = {
      storageState: await first.context().storageState(),
      viewport: { width: 1366, height: 768 },
    };
    await first.close();

    // Round 0 warms the server, and does not count.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { from, to } of TRIPS) {
        for (const side of round % 2 ? SIDES : SIDES.toReversed()) {
          front.show(side);
          const page = await openSlowTab(await browser.newContext(options), [from.data, to.data]);
          async function record(what: string, atMost: number, start: number, end: number) {
            const figure = figures.get(what) ?? { atMost, federated: [], 'one app': [] };
            figures.set(what, figure);
            if (round > 0)
              figure[side].push(await sampleOf(page, `${what}, ${side}`, start, end, round === ROUNDS));
          }

          await page.goto(front.url + from.path, { waitUntil: 'commit' });
          await record(`Cold load of ${from.path}`, 1.25, 0, await timeOf(page, from.data));
          if ((await page.evaluate(() => '__FEDERATION__' in globalThis)) !== (side === 'federated'))
            throw new Error(`The page that ran was not the ${side} one.`);

          // As on a touch screen: no pointer rests on the item first, so nothing is gained by fetching on hover.
          await pause(READING_MS);
          await page.locator(`nav a[href="${to.path}"]`).dispatchEvent('click');
          const shownAt = await timeOf(page, to.data);
          await record(`Move from ${from.path} to ${to.path}`, 1.1, await timeOf(page, 'click'), shownAt);
          await page.context().close();
        }
      }
    }
  } finally {
    await browser.close();
    front.close();
  }
}

await ensureChromium();
const oneApp = await buildOneApp();
const portal = await startPortal();
await measure(portal.url).finally(() => portal.stop());

console.log('\nUntil data shows at 10 Mbit/s and 80 ms, against the same source as one app');
for (const [what, { atMost, ...samples }] of figures) {
  const ratios = samples.federated.map(({ ms }, round) => ms / (samples['one app'][round]?.ms ?? NaN));
  judge(what, ratios, { atMost });
  for (const side of SIDES) {
    const times = samples[side].map(({ ms }) => ms);
    const kilobytes = median(samples[side].map(({ scriptBytes }) => scriptBytes)) / 1000;
    console.log(`  ${side}: ${withSpread(times, ' ms', 0)}, ${kilobytes.toFixed(0)} kB of scripts`);
  }
}
