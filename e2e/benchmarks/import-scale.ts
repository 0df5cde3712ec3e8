/** Fails when importing 10,000 rows takes more than 12 times as long as 1,000, both measured in this run. */
import { openApi } from '../support/api';
import { type Portal, startPortal } from '../support/portal';
import { judge, median } from './support/figures';

const MOST_TIMES = 12;
const ROUNDS = 3;
const HEADINGS =
  'External ID,First Name,Last Name,Type,Mobile Phone,Birthday,Groups,Related To,Relationship,Text Opt In';

function roster(series: string, size: number): Buffer {
  const rows = Array.from({ length: size }, (_, at) => {
    const person = `${series}${at},Name${at},Family${series}${at >> 1}`;
    const phone = `61755501${String(at % 100).padStart(2, '0')}`;
    return at % 2 === 0
      ? `${person},Senior,${phone},3/14/1941,Wing ${at % 20},,,Yes`
      : `${person},Family,${phone},,,${series}${at - 1},Daughter,Yes`;
  });
  return Buffer.from([HEADINGS, ...rows].join('\n'));
}

/** Each round has a portal of its own, so that none imports into the rosters of those before it. */
async function measure(portal: Portal) {
  const api = await openApi(portal.url, 'harbor@demo.example');
  async function time(series: string, size: number) {
    const file = roster(series, size);
    const start = performance.now();
    const { Created } = await api.post('/api/v2/Profiles/import', file);
    const took = performance.now() - start;
    if (Created !== size) throw new Error(`${Created} of ${size} rows were created.`);
    return took;
  }
  await time('warm', 200);
  // Timed on both sides of the large one, so that a machine that slows down midway decides nothing.
  const before = await time('a', 1000);
  const large = await time('b', 10_000);
  const small = (before + (await time('c', 1000))) / 2;
  return { small, large };
}

const rounds: { small: number; large: number }[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const portal = await startPortal();
  rounds.push(await measure(portal).finally(() => portal.stop()));
}
const typical = (size: 'small' | 'large') => Math.round(median(rounds.map((round) => round[size])));
judge(
  `Import, ${typical('small')} ms for 1,000 rows and ${typical('large')} ms for 10,000`,
  rounds.map(({ small, large }) => large / small),
  { atMost: MOST_TIMES },
);
