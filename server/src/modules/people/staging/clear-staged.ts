import { type RawBuilder, sql } from 'kysely';
import { after, HOUR, MINUTE } from '../../../core/clock';
import type { Context } from '../../../core/context';
import type { Database } from '../../../core/database/database';
import { inBackground } from '../../../core/database/give-way';
import { createLoop } from '../../../core/loop';
import { batchesOf } from '../../../core/paced';
import { deleteProfileRows, recordDeletions } from '../delete-rows';
import { lockRoster } from '../lock-roster';
import type { AccountTx } from '../tables';

const CLEARED_AT_ONCE = 500;
/** A change that is still open after this long has lost its process. */
const GIVEN_UP_AFTER = HOUR;

export const markOf = ({ id, is_removal }: { id: number; is_removal: boolean }) => (is_removal ? -id : id);

export async function withStagedVisible<Result>(tx: AccountTx, work: () => Promise<Result>): Promise<Result> {
  await sql`select set_config('hearthline.sees_staged', 'true', true)`.execute(tx);
  const result = await work();
  await sql`select set_config('hearthline.sees_staged', '', true)`.execute(tx);
  return result;
}

/** Sees to it that a change which has not taken effect never does. */
export async function giveUp(tx: AccountTx, id: number): Promise<void> {
  await lockRoster(tx);
  await sql`delete from roster_change where id = ${id} and is_removal and not is_closed`.execute(tx);
  await sql`update roster_change set is_closed = true where id = ${id} and not is_closed`.execute(tx);
}

/**
 * Deletes the hidden profiles that meet a condition, with the roster locked. Call it before giving a profile an id of
 * any kind, which a hidden one may still hold. An import that loses a profile in this way starts again.
 */
export async function clearHidden(tx: AccountTx, condition: RawBuilder<boolean>): Promise<void> {
  const changes = await tx
    .selectFrom('roster_change')
    .selectAll()
    .where(sql<boolean>`(is_closed or not is_removal) and id is distinct from current_staging()`)
    .execute();
  for (const change of changes)
    await withStagedVisible(tx, async () => {
      const gone = await deleteProfileRows(tx, sql`staged_in = ${markOf(change)} and (${condition})`);
      if (change.is_removal) return recordDeletions(tx, change.actor, gone);
      if (gone.length === 0) return;
      await sql`select forget_staged_consent(${gone.map(({ id }) => id)}::text[])`.execute(tx);
      await giveUp(tx, change.id);
    });
}

/** Deletes the rows of a closed change, in short transactions, and last the change itself. */
export async function clearChange(database: Database, accountId: number, id: number): Promise<void> {
  const step = <Result>(work: (tx: AccountTx) => Promise<Result>) =>
    inBackground(() => database.asAccount(accountId, (tx) => lockRoster(tx).then(() => work(tx))));
  const change = await step((tx) =>
    tx
      .selectFrom('roster_change')
      .selectAll()
      .where('id', '=', id)
      .where('is_closed', '=', true)
      .executeTakeFirst(),
  );
  if (!change) return;
  const mark = markOf(change);
  const profiles = await step((tx) =>
    withStagedVisible(tx, () =>
      tx.selectFrom('profile').select('id').where('staged_in', '=', mark).execute(),
    ),
  );
  for (const batch of batchesOf(profiles, CLEARED_AT_ONCE))
    await step((tx) =>
      clearHidden(tx, sql`staged_in = ${mark} and id = any(${batch.map((one) => one.id)}::text[])`),
    );
  await step(async (tx) => {
    await withStagedVisible(tx, () => tx.deleteFrom('profile_group').where('staged_in', '=', mark).execute());
    await tx.deleteFrom('roster_change').where('id', '=', id).execute();
  });
}

/** Clears what a crash or an outage has left. Nobody sees those rows meanwhile. */
export async function clearLeftChanges(context: Context): Promise<undefined> {
  const { database } = context;
  const left = await database.acrossAccounts((tx) =>
    tx
      .selectFrom('roster_change')
      .select(['id', 'account_id'])
      .where(sql<boolean>`is_closed or started_at < ${after(tx.now, -GIVEN_UP_AFTER)}`)
      .execute(),
  );
  for (const { id, account_id } of left) {
    await database.asAccount(account_id, (tx) => giveUp(tx, id));
    await clearChange(database, account_id, id);
  }
}

export const createStagingSweep = (context: Context) =>
  createLoop(context.log, 10 * MINUTE, () => clearLeftChanges(context), HOUR);
