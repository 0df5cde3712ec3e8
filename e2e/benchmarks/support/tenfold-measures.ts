import { addDays } from '../../../server/src/core/wall-clock';
import { type Request, reportRequest } from './every-route';
import { judge, median } from './figures';
import { YESTERDAY } from './year-installation';
import { SOUGHT } from './year-rows';

const MOST_TIMES = 2;
const ROUNDS = 9;
const WORST = 10;

/** One size of installation. */
export interface Side {
  url: string;
  token: string;
  requests: Request[];
}

const get = (name: string, path: string): Request => ({ name, path: `/api/v2/${path}` });

/** Each with words that its answer must hold: an empty one would be quick at any size. */
const SCREENS: [Request, expected: RegExp][] = [
  [
    {
      ...get("the month's calendar", 'calendar/CalendarEventsFilter'),
      body: { startDate: addDays(YESTERDAY, -34), endDate: addDays(YESTERDAY, 7) },
    },
    /"Reached":\d{3}/,
  ],
  [{ ...reportRequest('EventLog', 365), name: "a year's EventLog" }, /"Reached":\d{3}/],
  [get('audit search, for a name', 'auditlog?search=Ashby'), /Ashby/],
  [get('audit search, for a common word', 'auditlog?search=mobilephone'), /MobilePhone/],
  [get('failing contacts', 'reports/failing/search?page=1'), /"Failures":\d\d/],
  [get('inbox search, for a name', `Inbox/smsConversations?searchValue=${SOUGHT.lastName}`), /Quimby/],
  [get('inbox search, for a common word', 'Inbox/smsConversations?searchValue=cafe'), /ConversationId/],
  [get("one person's history", `Profiles/${SOUGHT.id}/deliveries`), /Weekly news/],
];

async function time({ url, token }: Side, { name, path, body }: Request, expected?: RegExp): Promise<number> {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const start = performance.now();
  const response = await fetch(url + path, {
    method: body ? 'POST' : 'GET',
    headers,
    body: JSON.stringify(body),
  });
  const answer = await response.text();
  const taken = performance.now() - start;
  if (!response.ok || expected?.test(answer) === false)
    throw new Error(`${name} answered ${response.status}: ${answer.slice(0, 200)}`);
  return taken;
}

const fromTo = (few: number, many: number) => `${few.toFixed(0)} ms to ${many.toFixed(0)} ms`;

/** The first reading stands apart, since it counts the sends and judges the failures that later ones take as they are. */
export async function judgeScreens(label: string, small: Side, large: Side): Promise<void> {
  for (const [request, expected] of SCREENS) {
    const inTurn = async () => ({
      few: await time(small, request, expected),
      many: await time(large, request, expected),
    });
    const first = await inTurn();
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await inTurn());
    const times = fromTo(median(rounds.map(({ few }) => few)), median(rounds.map(({ many }) => many)));
    judge(
      `${label}, ${request.name}, ${times} (at first ${fromTo(first.few, first.many)})`,
      rounds.map(({ few, many }) => many / few),
      { atMost: MOST_TIMES },
    );
  }
}

/** The least of three, or one reading of what takes over half a second. */
async function leastTime(side: Side, request: Request): Promise<number> {
  const first = await time(side, request);
  return first > 500 ? first : Math.min(first, await time(side, request), await time(side, request));
}

export async function walk(label: string, small: Side, large: Side): Promise<void> {
  const timed: { name: string; few: number; many: number }[] = [];
  const failures: string[] = [];
  for (const [at, request] of small.requests.entries()) {
    try {
      const [few, many] = [
        await leastTime(small, request),
        await leastTime(large, large.requests[at] as Request),
      ];
      timed.push({ name: request.name, few, many });
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  const measures = {
    ratio: ({ few, many }: (typeof timed)[number]) => many / few,
    time: ({ many }: (typeof timed)[number]) => many,
  };
  for (const [by, measure] of Object.entries(measures)) {
    console.log(`${label}, the ${WORST} worst of ${timed.length} by ${by}:`);
    for (const { name, few, many } of timed
      .toSorted((one, other) => measure(other) - measure(one))
      .slice(0, WORST))
      console.log(`  ${(many / few).toFixed(1).padStart(5)}×  ${fromTo(few, many).padEnd(20)}  ${name}`);
  }
  if (failures.length > 0) throw new Error(`These could not be timed:\n${failures.join('\n')}`);
}
