import { setTimeout as pause } from 'node:timers/promises';
import { wakeLoops } from '../../../core/loop';
import type { TestPortal, TestUser } from '../../test-portal';
import { Violation } from '../violation';
import { CarrierLog } from './carrier-log';
import { type DueWork, readDueWork } from './due-work';
import { User } from './user';

const CLERK_PERMISSIONS = ['Profiles:Read', 'Groups:Read', 'Calendar:Read', 'Inbox:Read', 'Reports:93'];
/** A step happens this far into its minute, so that the real time which it takes decides nothing. */
const INTO_THE_MINUTE_MS = 5000;
/** What falls due by then is part of the step, or the server would do it in the middle of the next action. */
const END_OF_A_STEP_MS = 25_000;
const [QUICK_LOOPS_MS, SLOW_LOOPS_MS] = [1000, 5000];
const POLL_MS = 10;
/** Longer than the pace makes a channel wait between two claims. */
const NUDGE_MS = 150;
const MOST_NUDGES = 100;
const GIVE_UP_MS = 30_000;

/** One community on the server, and everything around it that a simulation can touch. */
export class World {
  readonly log: CarrierLog;
  readonly mailDomain: string;
  /** What puts the sandbox back as it was. */
  readonly repairs: (() => void)[] = [];
  private nextAt = Infinity;
  private horizon = 0;

  private constructor(
    readonly portal: TestPortal,
    private readonly accountId: number,
    readonly line: string,
    /** May do everything. */
    readonly admin: User,
    /** May read everything but patients. */
    readonly clerk: User,
    readonly superUser: User,
  ) {
    this.mailDomain = `families-${accountId}.example`;
    this.log = new CarrierLog(portal.sandbox, line, this.mailDomain);
  }

  static async open(portal: TestPortal, now: number): Promise<World> {
    portal.clock.jumpTo(new Date(now));
    const { id, line, admin } = await portal.addAccount({ hasQuietHours: true });
    const clerk = await portal.addUser(id, { permissions: CLERK_PERMISSIONS });
    const superUser = await portal.addUser(id, { isSuper: true });
    const as = (user: TestUser) => new User(portal, user);
    return new World(portal, id, line, as(admin), as(clerk), as(superUser));
  }

  get sandbox() {
    return this.portal.sandbox;
  }

  setClock(minute: number): void {
    this.portal.clock.jumpTo(new Date(minute + INTO_THE_MINUTE_MS));
    this.horizon = minute + END_OF_A_STEP_MS;
  }

  async text(from: string, body: string): Promise<void> {
    const { status } = await this.sandbox.sendText({ from: `+1${from}`, to: `+1${this.line}`, body });
    if (status !== 200) throw new Error(`The text "${body}" was answered with ${status}`);
  }

  /** Whether the server had anything to do before this time, when it last settled. */
  hasWorkBy(time: number): boolean {
    return this.nextAt < time;
  }

  /** Resolves when the server has done all that is due, but for what a fault keeps it from doing. */
  async settle(isStuck: (due: DueWork) => Partial<DueWork> = () => ({})): Promise<void> {
    const { context, clock } = this.portal;
    const giveUpAt = Date.now() + GIVE_UP_MS;
    let [before, nudges] = ['', 0];
    for (;;) {
      const latest = this.log.latest();
      await this.sandbox.idle();
      const { nextAt, soonAt, ...due } = await readDueWork(context.database, this.accountId, this.horizon);
      this.nextAt = nextAt?.getTime() ?? Infinity;
      const stuck = isStuck(due);
      const left = (kind: keyof DueWork) => due[kind] > (stuck[kind] ?? 0);
      if (!(Object.keys(due) as (keyof DueWork)[]).some(left)) {
        if (this.log.latest() === latest) return;
        continue;
      }
      const state = JSON.stringify(due);
      if (Date.now() > giveUpAt) throw new Violation(2, `The server leaves work undone: ${state}.`);
      if (state === before && (!left('sending') || left('overdue'))) {
        if (soonAt && soonAt > clock.now() && clock.now().getTime() < this.horizon) clock.jumpTo(soonAt);
        else if (left('queued') && nudges++ < MOST_NUDGES) clock.jump(NUDGE_MS);
        wakeLoops(context.log, left('overdue') ? SLOW_LOOPS_MS : QUICK_LOOPS_MS);
        before = '';
      } else before = state;
      await pause(POLL_MS);
    }
  }
}
