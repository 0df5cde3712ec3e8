/**
 * Fails when the calls that open a page take over 3 times as long with 100,000 rows of each kind as with 10,000.
 * It measures both engines, or the one that is named: `tsx e2e/benchmarks/growth.ts embedded`.
 */
import { randomBytes } from 'node:crypto';
import { withPool } from '../../server/src/cli/with-pool';
import { readSettings } from '../../server/src/core/settings';
import { Teardown } from '../../server/src/core/teardown';
import { addDays, dayOf } from '../../server/src/core/wall-clock';
import { createTestDatabase } from '../../server/src/testing/test-database';
import { openApi } from '../support/api';
import { startPortal } from '../support/portal';
import { judge, median } from './support/figures';
import { growInstallation, TIME_ZONE, USERS } from './support/grown-installation';

const [FEW, MANY] = [10_000, 100_000];
const MOST_TIMES = 3;
/** Few enough to end, on a quiet machine, before the embedded engine starts its daily backup a minute after the start. */
const ROUNDS = 7;
const OPENINGS_A_ROUND = 3;

const YESTERDAY = addDays(dayOf(new Date(), TIME_ZONE), -1);
const SEND = `event/1/instance/${YESTERDAY}`;
const RESULTS = `reports/eventdetails/1/${YESTERDAY.replaceAll('-', '/')}`;

interface Call {
  path: string;
  body?: object;
  /** The list in its answer, and the least that must be in it: an empty answer would be quick at any size. */
  expects?: [least: number, field?: string];
}

const INBOX: Call[] = [
  {
    path: 'Inbox/smsConversations?page=1&perpage=20&ordering=newest&readStatus=all&senior=true&staff=true&family=true',
    expects: [20, 'SmsConversations'],
  },
  { path: 'Inbox/UnreadConversationCount' },
];

/** The shell's calls stand apart, or their constant time would flatter each page. */
const PAGES: { name: string; user?: keyof typeof USERS; calls: Call[] }[] = [
  {
    name: 'profile list',
    calls: [
      { path: 'groups', expects: [9] },
      { path: 'Profiles?sortField=LastName&sortDirection=asc&page=1&perpage=10', expects: [10, 'Profiles'] },
      { path: 'settings/accountsettings/defaultprofiletablelayout' },
    ],
  },
  { name: 'inbox', calls: INBOX },
  { name: 'inbox without patients', user: 'frontDesk', calls: INBOX },
  {
    name: 'calendar',
    calls: [
      {
        path: 'calendar/CalendarEventsFilter',
        body: { startDate: addDays(YESTERDAY, -27), endDate: addDays(YESTERDAY, 14) },
        expects: [150],
      },
    ],
  },
  {
    name: 'results',
    calls: [
      { path: SEND },
      { path: `${RESULTS}/summary`, expects: [1] },
      { path: `${SEND}/people?list=WorstFirst&page=1&perpage=100&brief=true`, expects: [100, 'People'] },
      { path: `${RESULTS}/sms/search?page=1&perpage=25`, expects: [25, 'Results'] },
    ],
  },
  {
    name: 'shell',
    calls: [
      'user/info',
      'user/accounts',
      'Inbox/UnreadConversationCount',
      'SurveyCalls/review/count',
      'delivery/paused',
    ].map((path) => ({ path })),
  },
];
type Page = (typeof PAGES)[number];

async function fill(teardown: Teardown, engine: string, rows: number) {
  const { environment, drop } = await createTestDatabase(engine === 'embedded' ? engine : undefined);
  teardown.add(drop);
  await withPool(readSettings(environment), (pool) => growInstallation(pool.forLongWork(), rows));
  return environment as Record<string, string>;
}

/** Resolves with the function that makes a page's calls one after another, and answers the time of each. */
async function serve(teardown: Teardown, environment: Record<string, string>) {
  const env = { ...environment, SECRET_KEY: randomBytes(32).toString('hex') };
  const portal = await startPortal({ command: ['serve'], env });
  teardown.add(portal.stop);
  const apis = {
    admin: await openApi(portal.url, USERS.admin),
    frontDesk: await openApi(portal.url, USERS.frontDesk),
  };

  return async ({ user = 'admin', calls }: Page) => {
    const times: number[] = [];
    for (const { path, body, expects } of calls) {
      const start = performance.now();
      const answer = await (body
        ? apis[user].post(`/api/v2/${path}`, body)
        : apis[user].get(`/api/v2/${path}`));
      times.push(performance.now() - start);
      if (!expects) continue;
      const [least, field] = expects;
      const { length } = field ? answer[field] : answer;
      if (!(length >= least)) throw new Error(`${path} answered ${length} rows, not ${least}.`);
    }
    return times;
  };
}

const sum = (times: number[]) => times.reduce((total, time) => total + time, 0);
const typical = (openings: number[][]) => median(openings.map(sum));

async function measure(teardown: Teardown, engine: string): Promise<void> {
  const [small, large] = [await fill(teardown, engine, FEW), await fill(teardown, engine, MANY)];
  const [openFew, openMany] = await Promise.all([serve(teardown, small), serve(teardown, large)]);
  const taken = PAGES.map((page) => ({
    page,
    few: [] as number[][],
    many: [] as number[][],
    ratios: [] as number[],
  }));

  for (const page of PAGES) for (const open of [openFew, openMany]) await open(page);
  for (let round = 0; round < ROUNDS; round++)
    for (const { page, few, many, ratios } of taken) {
      // In turns, so that a machine that slows down midway decides nothing.
      for (let opening = 0; opening < OPENINGS_A_ROUND; opening++) {
        few.push(await openFew(page));
        many.push(await openMany(page));
      }
      ratios.push(typical(many.slice(-OPENINGS_A_ROUND)) / typical(few.slice(-OPENINGS_A_ROUND)));
    }

  for (const { page, few, many, ratios } of taken) {
    const times = `${typical(few).toFixed(0)} ms to ${typical(many).toFixed(0)} ms`;
    judge(`${engine}, ${page.name}, ${times}`, ratios, { atMost: MOST_TIMES });
    page.calls.forEach(({ path }, at) => {
      const [less, more] = [few, many].map((all) => median(all.flatMap((one) => one[at] ?? [])).toFixed(1));
      console.log(`    ${less} ms to ${more} ms  ${path.split('?')[0]}`);
    });
  }
}

const ENGINES = ['postgres', 'embedded'];
const asked = process.argv[2];
if (asked && !ENGINES.includes(asked)) throw new Error(`The engine must be ${ENGINES.join(' or ')}.`);
for (const engine of asked ? [asked] : ENGINES) {
  if (engine === 'postgres' && !process.env.TEST_DATABASE_URL)
    throw new Error('TEST_DATABASE_URL must name a PostgreSQL. "npm run bench -- growth" starts one.');
  const teardown = new Teardown();
  await measure(teardown, engine).finally(() => teardown.run());
}
