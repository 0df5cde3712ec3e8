/** Fails when exporting 200,000 messages takes over 12 times the time of 20,000, or over 1.5 times the memory. */
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { TestPortal } from '../../server/src/testing';
import { addSentMessages } from '../../server/src/testing/many-messages';

const MOST_TIME = 12;
const MOST_MEMORY = 1.5;
const ROWS_A_DAY = 20_000;
const WEIGHINGS = 4;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

const dayOf = (day: number) => `2037-06-${String(day).padStart(2, '0')}`;
const megabytes = (bytes: number) => `${Math.round(bytes / 2 ** 20)} MB`;

// The server runs in this process, which keeps nothing of what it downloads.
const portal = new TestPortal();
await portal.start();
try {
  portal.clock.jumpTo(`${dayOf(20)}T12:00Z`);
  const { id, admin } = await portal.addAccount();
  const fill = (day: number) =>
    portal.context.database.asAccount(id, (tx) => addSentMessages(tx, ROWS_A_DAY, `${dayOf(day)}T16:00Z`));

  /** The database's share of the process could hide rows that pile up, so the live heap is weighed as well. */
  async function measure(days: number) {
    const size = days * ROWS_A_DAY;
    let [rows, weighed, weighing, resident, heap] = [-1, 0, 0, 0, 0];
    const start = performance.now();
    const response = await fetch(`${portal.url}/api/v2/report/export`, {
      method: 'POST',
      headers: { authorization: `Bearer ${admin.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({
        ReportName: 'MessageReport',
        Parameters: { '@startDate': dayOf(1), '@endDate': dayOf(days) },
      }),
    });
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      for (let at = -1; (at = chunk.indexOf(10, at + 1)) >= 0;) rows++;
      resident = Math.max(resident, process.memoryUsage.rss());
      if (rows < ((weighed + 0.5) * size) / WEIGHINGS) continue;
      const paused = performance.now();
      collectGarbage();
      const { heapUsed, external } = process.memoryUsage();
      heap = Math.max(heap, heapUsed + external);
      weighed++;
      weighing += performance.now() - paused;
    }
    if (rows !== size) throw new Error(`${rows} of ${size} rows were exported.`);
    return { time: performance.now() - start - weighing, resident, heap };
  }

  await fill(1);
  await measure(1);
  // Timed once while the table is small, so that a query which reads all of it shows.
  const alone = await measure(1);
  for (let day = 2; day <= 10; day++) await fill(day);
  // And on both sides of the large one, so that a machine that slows down midway decides nothing.
  const small = await measure(1);
  const large = await measure(10);
  const time = (alone.time + small.time + (await measure(1)).time) / 3;

  const times = large.time / time;
  const [resident, heap] = [large.resident / small.resident, large.heap / small.heap];
  console.log(
    `Export: 20,000 rows in ${Math.round(time)} ms, 200,000 in ${Math.round(large.time)} ms: ${times.toFixed(1)} times, of at most ${MOST_TIME}.`,
    `Peak memory ${megabytes(small.resident)} and ${megabytes(large.resident)}: ${resident.toFixed(2)} times;`,
    `live heap ${megabytes(small.heap)} and ${megabytes(large.heap)}: ${heap.toFixed(2)} times; each of at most ${MOST_MEMORY}.`,
  );
  if (!(times <= MOST_TIME && Math.max(resident, heap) <= MOST_MEMORY)) process.exitCode = 1;
} finally {
  await portal.stop();
}
