import { sql } from 'kysely';
import { attempt } from '../../core/attempt';
import { after, MINUTE, SECOND } from '../../core/clock';
import type { Context } from '../../core/context';
import { withinAccount } from '../../core/database/database';
import { inBackground, untilQuiet } from '../../core/database/give-way';
import { createLoop, type Loop } from '../../core/loop';
import type { Job } from '../../core/queue';
import type { Translator } from '../content';
import type { Outbox } from '../delivery';
import { planNextBatch } from './plan-remainder';
import { HAS_REMAINDER } from './progress';
import { setAsideOccurrence, setAsideRemainder } from './set-aside-occurrence';
import { startOccurrence } from './start-occurrence';
import type { ModuleTx } from '../ownership';
import { translateOccurrence } from './translate-occurrence';

/** An occurrence that is still waiting is tried again this often, in case its last try failed or died with its process. */
const REQUEUE_EVERY = 10 * SECOND;
const TRY_SET_ASIDE_EVERY = 5 * MINUTE;
/** Even on a server that is never quiet, an ordinary send then gets its rows faster than a worker can send them. */
const STAND_BACK_MS = 150;

interface Due {
  id: number;
  accountId: number;
  isEmergency?: boolean;
}

const selectOccurrences = (tx: ModuleTx<'scheduling'>) =>
  tx
    .selectFrom('occurrence')
    .select(['id', 'account_id as accountId'])
    .select(sql<boolean>`(select is_emergency from event where id = event_id)`.as('isEmergency'))
    .orderBy(sql`status = 'Cancelled'`)
    .orderBy('isEmergency', 'desc');

/** Watches the injected clock, starts each occurrence that has come due, and plans the rest of those that have begun. */
export function createScheduler(context: Context, outbox: Outbox, translator: Translator) {
  const { database, queue, signals, clock, log } = context;
  const currentRound = () => Math.floor(clock.now().getTime() / REQUEUE_EVERY);

  async function start({ id, accountId, isEmergency }: Due): Promise<void> {
    const begin = () => database.asAccount(accountId, (tx) => startOccurrence(tx, outbox, id));
    // One that fails is still waiting, so it is tried again in the next round.
    await attempt(context, {
      key: `occurrence:${id}`,
      async run() {
        await translateOccurrence(context, translator, accountId, id);
        await (isEmergency ? begin() : inBackground(begin));
      },
      setAside: (tx) => withinAccount(tx, accountId, (own) => setAsideOccurrence(own, id)),
    });
    planner.wake();
    // The next of its series may be due as well.
    if (!isEmergency) watcher.wake();
  }
  const job: Job<Due> = { name: 'start-occurrence', run: start };

  /** An emergency does not wait in the job queue, behind a send that is being translated. These are its latest tries. */
  const emergencies = new Map<number, { round: number; ended: Promise<void> }>();

  const watcher = createLoop(log, SECOND, async () => {
    const due = await database.acrossAccounts((tx) =>
      selectOccurrences(tx)
        .where('status', '=', 'Scheduled')
        .where('due_at', '<=', tx.now)
        .orderBy('due_at')
        .limit(1000)
        .execute(),
    );
    const round = currentRound();
    for (const [id, tried] of emergencies) if (tried.round !== round) emergencies.delete(id);
    for (const one of due) {
      if (!one.isEmergency) await queue.send(job, `${one.id}:${round}`, one);
      else if (!emergencies.has(one.id)) {
        const ended = start(one).catch((error: unknown) => {
          // The database is out, and the emergency must go as soon as it is back.
          emergencies.delete(one.id);
          log.error(error, 'An emergency could not be started');
        });
        emergencies.set(one.id, { round, ended });
      }
    }
    return undefined;
  });

  /** The round in which a send's batch last failed. It is passed over until the next, so that it holds up no other. */
  const failedIn = new Map<number, number>();
  let lastAccountId = 0;

  /** Emergencies first. Accounts take turns, each with its oldest send. */
  async function readNextToPlan(): Promise<Due | undefined> {
    for (const [id, round] of failedIn) if (round !== currentRound()) failedIn.delete(id);
    const begun = await database.acrossAccounts((tx) =>
      selectOccurrences(tx)
        .where(HAS_REMAINDER)
        .where(sql<boolean>`coalesce(planning_failed_at < ${after(tx.now, -TRY_SET_ASIDE_EVERY)}, true)`)
        .orderBy(sql`account_id <= ${lastAccountId}`)
        .orderBy('account_id')
        .orderBy('started_at')
        .execute(),
    );
    const next = begun.find(({ id }) => !failedIn.has(id));
    lastAccountId = next?.accountId ?? 0;
    return next;
  }

  const planner = createLoop(log, SECOND, () =>
    inBackground(async () => {
      const next = await readNextToPlan();
      if (!next) return undefined;
      const { id, accountId } = next;
      const outcome = await attempt(context, {
        key: `recipients of occurrence:${id}`,
        run: () => database.asAccount(accountId, (tx) => planNextBatch(tx, outbox, id)),
        setAside: (tx) => withinAccount(tx, accountId, (own) => setAsideRemainder(own, id)),
      });
      if (outcome === 'failed') failedIn.set(id, currentRound());
      if (!next.isEmergency) await untilQuiet(STAND_BACK_MS);
      return 0;
    }),
  );

  signals.on('emergency is due', watcher.wake);
  const watching: Loop = {
    ...watcher,
    async stop() {
      await watcher.stop();
      await Promise.all([...emergencies.values()].map(({ ended }) => ended));
    },
  };
  return { job, workers: [watching, planner], wake: () => [watcher, planner].forEach((loop) => loop.wake()) };
}
