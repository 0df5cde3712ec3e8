/** Times the three sources of the search, asked together as the browser does, on a roster of 2,000 and of 20,000. */
import { openApi } from '../support/api';
import { startPortal } from '../support/portal';
import { median } from './support/figures';

const SIZES = [2000, 20_000];
const ROUNDS = 9;
const LIMIT_MS = 500;
const SOURCES = ['people', 'patients', 'conversations'];
const SOUGHT = {
  'a full name': 'resident777 house777',
  'a room': 'room 777',
  'a phone number': '(617) 200-0777',
  'two letters that everyone has': 'ho',
};

/** One in four is a resident. */
function rosterOf(from: number, to: number): Buffer {
  const rows = ['First Name,Last Name,Type,Room,Mobile Phone'];
  for (let at = from; at < to; at++) {
    const house = Math.floor(at / 4) * 4 + 1;
    const isResident = at === house;
    const [first, type, room] = isResident ? ['Resident', 'Senior', house] : ['Relative', 'Family', ''];
    rows.push([`${first}${at}`, `House${house}`, type, room, 6_172_000_000 + at].join());
  }
  return Buffer.from(rows.join('\n'));
}

const portal = await startPortal();
try {
  // Maple Court has patients and conversations too.
  const api = await openApi(portal.url, 'admin@demo.example');
  const ask = (search: string) =>
    Promise.all(
      SOURCES.map((source) => api.get(`/api/v2/search/${source}?${new URLSearchParams({ search })}`)),
    );

  let added = 0;
  for (const size of SIZES) {
    for (; added < size; added += 2000)
      await api.post('/api/v2/Profiles/import', rosterOf(added, added + 2000));
    console.log(
      `Median of ${ROUNDS} until every source has answered, with ${size.toLocaleString('en')} profiles added`,
    );
    for (const [what, text] of Object.entries(SOUGHT)) {
      const [{ Results }] = await ask(text);
      if (Results.length === 0) throw new Error(`"${text}" found nobody.`);
      const times = [];
      for (let round = 0; round < ROUNDS; round++) {
        const start = performance.now();
        await ask(text);
        times.push(performance.now() - start);
      }
      console.log(`${median(times).toFixed(0).padStart(6)} ms  ${what}`);
      if (median(times) > LIMIT_MS) process.exitCode = 1;
    }
  }
} finally {
  await portal.stop();
}
if (process.exitCode) console.error(`A search must take at most ${LIMIT_MS} ms.`);
