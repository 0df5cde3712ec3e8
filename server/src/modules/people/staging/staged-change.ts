// A large import or deletion is written in many short transactions, and takes effect in one. Row-level security hides
// the rows of an import until then, and those of a deletion from then on.
import { sql } from 'kysely';
import type { Context } from '../../../core/context';
import type { AccountTx } from '../../../core/database/database';
import { inBackground } from '../../../core/database/give-way';
import type { Actor } from '../../../core/http/actor';
import { lockRoster } from '../lock-roster';
import { clearChange, giveUp, markOf, withStagedVisible } from './clear-staged';

/** The profiles that one step writes. A change of no more rows than these needs no staging. */
export const STAGED_AT_ONCE = 500;

/** The roster was changed meanwhile, in a way that the staged rows cannot follow. */
export class OutdatedChange extends Error {}

type Work<Result> = (tx: AccountTx) => Promise<Result>;

export interface StagedChange {
  /** What the change's rows hold in `staged_in`. Those that a step of an addition inserts get it by default. */
  mark: number;
  step<Result>(work: Work<Result>): Promise<Result>;
  /** The last transaction. The change takes effect between `before` and `after`. */
  finish(before: Work<void>, after?: Work<void>): Promise<void>;
}

/** Runs `stage`, and then clears away what is left: an addition that was not finished, or a removal that was. */
export async function stageChange(
  { database, log }: Context,
  actor: Actor,
  kind: 'addition' | 'removal',
  stage: (change: StagedChange) => Promise<void>,
): Promise<void> {
  const { userId, userName, address, accountId } = actor;
  const change = await database.asUser(actor, (tx) =>
    tx
      .insertInto('roster_change')
      .values({ is_removal: kind === 'removal', actor: JSON.stringify({ userId, userName, address }) })
      .returning(['id', 'is_removal'])
      .executeTakeFirstOrThrow(),
  );
  const { id, is_removal } = change;
  const mark = markOf(change);

  const whileOpen = <Result>(work: Work<Result>) =>
    inBackground(() =>
      database.asUser(actor, async (tx) => {
        await lockRoster(tx);
        const open = tx
          .selectFrom('roster_change')
          .select('id')
          .where('id', '=', id)
          .where('is_closed', '=', false);
        await open.executeTakeFirstOrThrow(() => new OutdatedChange('The change was given up'));
        return work(tx);
      }),
    );

  try {
    await stage({
      mark,
      step: (work) =>
        whileOpen(async (tx) => {
          if (!is_removal)
            await sql`select set_config('hearthline.staging', ${String(id)}, true)`.execute(tx);
          return work(tx);
        }),
      finish: (before, after) =>
        whileOpen(async (tx) => {
          await before(tx);
          if (is_removal)
            await tx.updateTable('roster_change').set({ is_closed: true }).where('id', '=', id).execute();
          else await tx.deleteFrom('roster_change').where('id', '=', id).execute();
          await after?.(tx);
          await withStagedVisible(tx, () => sql`select settle_threads(${mark})`.execute(tx));
        }),
    });
  } finally {
    await database
      .asUser(actor, (tx) => giveUp(tx, id))
      .then(() => clearChange(database, accountId, id))
      .catch((error: unknown) => log.warn(error, 'The rows of an import or a deletion are left for later'));
  }
}
