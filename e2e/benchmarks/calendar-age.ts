/** Fails when a calendar week of 200 series begun ten years ago takes over twice as long as of 200 begun last week. */
import { addDays } from '../../server/src/core/wall-clock';
import { groupId, TestPortal } from '../../server/src/testing';
import { backdateSeries } from '../../server/src/testing/backdate-series';
import { accepted, text } from '../../server/src/testing/planner';
import { judge, median } from './support/figures';

const MOST_TIMES = 2;
const SERIES = 200;
const ROUNDS = 15;
const TODAY = '2037-06-10';
const WEEK = { startDate: '2037-06-07', endDate: '2037-06-13' };
const RULES = [
  'FREQ=DAILY',
  ...['SU', 'MO', 'TU', 'WE', 'TH', 'FR', 'SA'].map((day) => `FREQ=WEEKLY;BYDAY=${day}`),
  'FREQ=MONTHLY;BYDAY=2TH',
  'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1',
];

/** Each age has a database of its own, so that a query which reads every row slows only the old one. */
async function fill(portal: TestPortal, ageInDays: number) {
  portal.clock.jumpTo(`${TODAY}T12:00-04:00`);
  const { id, admin } = await portal.addAccount();
  const GroupIds = [await groupId(admin, 'Family')];
  const events = Array.from({ length: SERIES }, (_, at) => ({
    ...{ Name: `Series ${at}`, GroupIds, ...text('It starts soon.') },
    ...{ RRule: RULES[at % RULES.length], StartDate: TODAY, SendTime: '18:00' },
  }));
  while (events.length > 0) await accepted(admin.post('/api/v2/event', events.splice(0, 50)));
  const history = await portal.context.database.asAccount(id, (tx) =>
    backdateSeries(tx, addDays(TODAY, -ageInDays)),
  );
  const times: number[] = [];
  return {
    history,
    async readWeek(): Promise<number> {
      const start = performance.now();
      const entries = await accepted(admin.post('/api/v2/calendar/CalendarEventsFilter', WEEK));
      times.push(performance.now() - start);
      return entries.length;
    },
    times,
  };
}

const portals = [new TestPortal(), new TestPortal()] as const;
for (const portal of portals) await portal.start();
try {
  const [young, old] = await Promise.all([fill(portals[0], 7), fill(portals[1], 3653)]);
  // In turns, so that a machine that slows down midway decides nothing.
  for (let round = 0; round < ROUNDS; round++) {
    const [few, many] = [await young.readWeek(), await old.readWeek()];
    if (few !== many || few < SERIES) throw new Error(`The two weeks have ${few} and ${many} entries.`);
  }
  const typical = ({ times, history }: typeof old) =>
    `${Math.round(median(times))} ms with ${history} past occurrences`;
  judge(
    `Calendar week of ${SERIES} series, ${typical(young)} and ${typical(old)}`,
    old.times.map((time, round) => time / (young.times[round] ?? NaN)),
    { atMost: MOST_TIMES },
  );
} finally {
  for (const portal of portals) await portal.stop();
}
