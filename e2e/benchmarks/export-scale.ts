/** Fails when exporting 200,000 messages takes over 12 times the time of 20,000, or over 1.5 times the memory. */
import { Unzip, UnzipInflate } from 'fflate';
import { addRelatives, broadcast, mail, TestPortal } from '../../server/src/testing';
import { multiplySend } from '../../server/src/testing/many-messages';
import { judge, median } from './support/figures';
import { liveHeap } from './support/live-heap';

const MOST_TIME = 12;
const MOST_MEMORY = 1.5;
const [FEW, MANY] = [20_000, 200_000];
const WEIGHINGS = 4;
const ROUNDS = 3;

const milliseconds = (time: number) => `${Math.round(time)} ms`;
const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

/** Each gives the function that takes a chunk of a download, and answers the rows so far. */
const COUNTERS = {
  csv() {
    let rows = -1;
    return (chunk: Uint8Array) => (rows += chunk.reduce((lines, byte) => lines + Number(byte === 10), 0));
  },
  xlsx() {
    // Six headings, nine rows of outcomes and the summary's one. Then each person has a row, and so has their mail.
    let [rows, rest] = [-16, ''];
    const unzip = new Unzip((file) => {
      file.ondata = (_error, data) => {
        const parts = (rest + Buffer.from(data).toString('latin1')).split('</row>');
        rows += parts.length - 1;
        rest = parts.at(-1)?.slice(-5) ?? '';
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    return (chunk: Uint8Array) => (unzip.push(chunk), rows / 2);
  },
};
type Format = keyof typeof COUNTERS;

// The server runs in this process, which keeps nothing of what it downloads.
const portal = new TestPortal();

/** A send to this many people, in an account of its own. Resolves with the function that measures its export. */
async function sendTo(size: number) {
  const { id, admin } = await portal.addAccount();
  await addRelatives(admin, { Email: 'ann@example.org' });
  const send = await broadcast(admin, { EmailContent: mail('<p>The lift works again.</p>') });
  await send.finished();
  await portal.context.database.asAccount(id, (tx) => multiplySend(tx, size - 1));
  const headers = { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' };
  const day = send.event.StartDate;
  const body = JSON.stringify({
    ReportName: 'MessageReport',
    Parameters: { '@startDate': day, '@endDate': day },
  });
  const download = {
    csv: () => fetch(`${portal.url}/api/v2/report/export`, { method: 'POST', headers, body }),
    xlsx: () => fetch(portal.url + send.details.replace('eventdetails', 'eventsummary/export'), { headers }),
  };

  /** The database's share of the process could hide rows that pile up, so the live heap is weighed as well. */
  return async (format: Format) => {
    let [rows, weighed, weighing, resident, heap] = [0, 0, 0, 0, 0];
    const count = COUNTERS[format]();
    const start = performance.now();
    for await (const chunk of (await download[format]()).body as AsyncIterable<Uint8Array>) {
      rows = count(chunk);
      resident = Math.max(resident, process.memoryUsage.rss());
      if (rows < ((weighed + 0.5) * size) / WEIGHINGS) continue;
      const paused = performance.now();
      heap = Math.max(heap, liveHeap());
      weighed++;
      weighing += performance.now() - paused;
    }
    if (rows !== size) throw new Error(`${rows} of ${size} rows were exported as ${format}.`);
    return { time: performance.now() - start - weighing, resident, heap };
  };
}

type Measure = Awaited<ReturnType<typeof sendTo>>;

async function compare(format: Format, few: Measure, many: Measure): Promise<void> {
  await few(format);
  const rounds: Record<'small' | 'large', Awaited<ReturnType<Measure>>>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    // On both sides of the large one, so that a machine that slows down midway decides nothing.
    const [small, large, again] = [await few(format), await many(format), await few(format)];
    rounds.push({ small: { ...small, time: (small.time + again.time) / 2 }, large });
  }
  for (const [what, figure, show, atMost] of [
    ['time', 'time', milliseconds, MOST_TIME],
    ['peak memory', 'resident', megabytes, MOST_MEMORY],
    ['live heap', 'heap', megabytes, MOST_MEMORY],
  ] as const) {
    const typical = (size: 'small' | 'large') => show(median(rounds.map((round) => round[size][figure])));
    judge(
      `Export as ${format}, ${what}, ${typical('small')} for 20,000 rows and ${typical('large')} for 200,000`,
      rounds.map(({ small, large }) => large[figure] / small[figure]),
      { atMost },
    );
  }
}

await portal.start();
try {
  portal.clock.jumpTo('2037-06-10T16:00Z');
  const [few, many] = [await sendTo(FEW), await sendTo(MANY)];
  for (const format of ['csv', 'xlsx'] as const) await compare(format, few, many);
} finally {
  await portal.stop();
}
