/**
 * The proof, the results and the call list of one send on three channels. From 3,000 people to 30,000, it fails when a
 * page or the live heap grows 1.5 times, or the time of the whole 15 times. Then it reads the proof of a long newsletter.
 * One engine: `tsx e2e/benchmarks/large-send.ts embedded`.
 */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { Teardown } from '../../server/src/core/teardown';
import type { TestPortal } from '../../server/src/testing';
import { judge } from './support/figures';
import { liveHeap } from './support/live-heap';
import { type Engine, enginesOf } from './support/sending-installation';
import { addYear, startQuietPortal, YESTERDAY } from './support/year-installation';
import { LATEST_SEND } from './support/year-rows';

const MOST_GROWTH = 1.5;
const MOST_TIME = 15;
/** The heap is weighed at these many bytes of an answer, and at each doubling of that. */
const FIRST_WEIGHING = 2 ** 19;

const PROOF = `event/${LATEST_SEND}/proof/${YESTERDAY}`;
const LISTS = {
  proof: `${PROOF}?`,
  results: `reports/eventdetails/${LATEST_SEND}/${YESTERDAY.replaceAll('-', '/')}/sms?`,
  'call list': `event/${LATEST_SEND}/instance/${YESTERDAY}/people?`,
};

const STORY = `<tr><td style="${'padding: 12px; '.repeat(20)}"><p>${'The lift works again. '.repeat(8)}</p></td></tr>`;
const NEWSLETTER = `<table>${STORY.repeat(Math.ceil(300_000 / STORY.length))}</table>`;

const kilobytes = (bytes: number) => `${Math.round(bytes / 1000).toLocaleString('en-US')} kB`;
const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

/** The server runs in this process, which keeps nothing of what it downloads. */
async function download(portal: TestPortal, token: unknown, path: string) {
  let [bytes, heap, weighing, weighAt] = [0, 0, 0, FIRST_WEIGHING];
  const start = performance.now();
  const response = await fetch(`${portal.url}/api/v2/${path}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes < weighAt) continue;
    const paused = performance.now();
    heap = Math.max(heap, liveHeap());
    weighing += performance.now() - paused;
    weighAt *= 2;
  }
  return { bytes, heap, time: performance.now() - start - weighing };
}

async function sendTo(teardown: Teardown, engine: Engine, people: number, html = '') {
  const portal = await startQuietPortal(teardown, engine);
  const { id, admin } = await portal.addAccount();
  await addYear(portal, id, { people, weeks: 1, html });
  return (path: string) => download(portal, admin.token, path);
}

async function compareSizes(teardown: Teardown, engine: Engine): Promise<void> {
  const [small, large] = [await sendTo(teardown, engine, 3000), await sendTo(teardown, engine, 30_000)];
  for (const [name, path] of Object.entries(LISTS)) {
    const [page, largePage] = [await small(`${path}page=1`), await large(`${path}page=1`)];
    const [few, many] = [await small(path), await large(path)];
    judge(
      `${engine}, a page of the ${name}, ${kilobytes(page.bytes)} in ${seconds(page.time)} to ${kilobytes(largePage.bytes)} in ${seconds(largePage.time)}, size`,
      [largePage.bytes / page.bytes],
      { atMost: MOST_GROWTH },
    );
    const whole = `${engine}, the whole ${name} of ${megabytes(many.bytes)}`;
    judge(`${whole}, ${seconds(few.time)} to ${seconds(many.time)}`, [many.time / few.time], {
      atMost: MOST_TIME,
    });
    judge(`${whole}, live heap ${megabytes(few.heap)} to ${megabytes(many.heap)}`, [many.heap / few.heap], {
      atMost: MOST_GROWTH,
    });
  }
}

async function readNewsletter(teardown: Teardown, engine: Engine): Promise<void> {
  const read = await sendTo(teardown, engine, 5000, NEWSLETTER);
  const idle = liveHeap();
  for (const [name, path] of Object.entries({ proof: PROOF, "proof's export": `${PROOF}/export` })) {
    const pauses = monitorEventLoopDelay({ resolution: 1 });
    pauses.enable();
    const { bytes, heap, time } = await read(path);
    pauses.disable();
    const held = `99 in 100 turns of the event loop within ${Math.round(pauses.percentile(99) / 1e6)} ms`;
    judge(
      `${engine}, the ${name} of a 300 kB newsletter to 5,000, ${megabytes(bytes)} in ${seconds(time)}, ${held}, live heap against idle`,
      [heap / idle],
      { atMost: MOST_GROWTH },
    );
  }
}

for (const engine of enginesOf(process.argv[2]))
  for (const measure of [compareSizes, readNewsletter]) {
    const teardown = new Teardown();
    await measure(teardown, engine).finally(() => teardown.run());
  }
