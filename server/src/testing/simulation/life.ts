import type { Group } from '@hearthline/shared-api/people';
import type { TestPortal } from '../test-portal';
import { ACTIONS } from './actions';
import type { Scene } from './actions/action';
import { checkEverything, checkStep } from './checks';
import type { DatedTraffic } from './checks/reports';
import { pathOf } from './checks/results';
import { checkTraffic } from './checks/traffic';
import { Dice } from './dice';
import { isRunning, reviewEpisodes } from './model/follow-up';
import { Model } from './model/model';
import { openDebts, reviewDebts, startWhatIsDue } from './model/sends';
import { addDays, dayOf, local, MINUTE, momentAt } from './model/time';
import { type Invariant, Violation } from './violation';
import { World } from './world/world';

export const STEPS_IN_A_LIFE = 190;
/** Two of these are a few days before the clocks change. */
const FIRST_DAYS = ['2041-01-28', '2041-03-06', '2041-06-10', '2041-10-30', '2041-12-27'];
const BUILT_IN_GROUPS = { Seniors: 'Member', Family: 'Family', Staff: 'Staff' } as const;

export interface Step {
  number: number;
  action: string;
}

export interface Story {
  seed: string;
  steps: Step[];
  lines: string[];
  /** Without an invariant, the server refused or failed at something that it should have done. */
  failure?: { invariant?: Invariant; message: string };
}

function drawAction(model: Model, dice: Dice): string {
  const candidates = Object.entries(ACTIONS).filter(([, action]) => action.applies(model));
  let lot = dice.fraction() * candidates.reduce((sum, [, { weight }]) => sum + weight, 0);
  return candidates.find(([, { weight }]) => (lot -= weight) < 0)?.[0] ?? 'wait';
}

/** Leaves nothing that would come due in a later life on the same server. */
async function close(model: Model, { admin, sandbox, repairs }: World): Promise<void> {
  for (const { id, dates } of model.plans)
    if (dates.length > 0) await admin.attempt('DELETE', `/event/${id}`);
  for (const round of new Set(model.sends.flatMap(openDebts).map((debt) => debt.round)))
    await admin.attempt('POST', `${pathOf(round)}/cancel`);
  for (const { id } of model.episodes.filter(isRunning))
    await admin.attempt('DELETE', `/DischargedPatient/${id}`);
  for (const repair of repairs) repair();
  sandbox.failCarrier(undefined);
  sandbox.setCarrier('working');
}

/**
 * Lives one community's life in a new account: so many steps by lot, or the given ones, of which those that no
 * longer apply are left out. It ends at the first failure.
 */
export async function live(portal: TestPortal, seed: string, steps: number | Step[]): Promise<Story> {
  const story: Story = { seed, steps: [], lines: [] };
  const dice = new Dice(seed);
  const model = new Model(momentAt(addDays(dice.one(FIRST_DAYS), dice.one([0, 1, 2])), '09:00'));
  const world = await World.open(portal, model.now);
  const groups = await world.admin.get<Group[]>('/groups');
  for (const [key, members] of Object.entries(BUILT_IN_GROUPS))
    model.groups.push({ key, id: groups.find(({ Name }) => Name === key)?.Id ?? 0, members });
  const log: DatedTraffic[] = [];

  function passTo(time: number) {
    model.now = time;
    world.setClock(time);
  }

  const catchUp: Scene['catchUp'] = async (isStuck) => {
    await world.settle(isStuck ?? (() => ({ queued: model.isCarrierRefusing ? Infinity : 0 })));
    startWhatIsDue(model);
    reviewDebts(model);
    reviewEpisodes(model);
    const news = world.log.readNew();
    log.push(...news.map((traffic) => ({ ...traffic, day: dayOf(model.now) })));
    checkTraffic(model, news);
    // A call that was not heard has made a debt to a land line.
    reviewDebts(model);
    if (!model.isCarrierRefusing) model.mayGetReply = [];
  };

  async function takeStep(number: number, given?: string) {
    const own = new Dice(`${seed}/${number}`);
    const action = given ?? drawAction(model, new Dice(`${seed}/${number}/action`));
    if (!ACTIONS[action]?.applies(model)) return;
    story.steps.push({ number, action });
    const tell = (line: string) => void story.lines.push(`${local(model.now, 'ddd MM-DD HH:mm')}  ${line}`);
    await ACTIONS[action].run({ model, world, dice: own, step: number, tell, catchUp, passTo });
    await catchUp();
    await checkStep(model, world, own);
    await passMinute();
  }

  /** What the minute brings comes before the next action, so that the two do not race. */
  async function passMinute() {
    passTo(model.now + MINUTE);
    if (!world.hasWorkBy(model.now + MINUTE)) return;
    await catchUp();
    await checkStep(model, world, dice);
  }

  try {
    passTo(model.now);
    if (typeof steps === 'number') for (let number = 0; number < steps; number++) await takeStep(number);
    else for (const { number, action } of steps) await takeStep(number, action);
    await catchUp();
    await checkEverything(model, world, dice, log);
  } catch (error) {
    story.failure = {
      invariant: error instanceof Violation ? error.invariant : undefined,
      message: (error as Error).message,
    };
  }
  await close(model, world);
  return story;
}
