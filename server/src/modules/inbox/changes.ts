import { sql } from 'kysely';
import { MINUTE } from '../../core/clock';
import type { Context, Worker } from '../../core/context';
import type { Tx } from '../../core/database/database';
import { createLoop } from '../../core/loop';

export interface Changes {
  /** The database's snapshot at this reading, to give to the next. */
  snapshot: string;
  /** The conversations that changed, by account. */
  changed: Record<number, number[] | undefined>;
}

/** What was committed since a snapshot. A counter would miss a transaction that began earlier and ended later. */
export async function readChanges(tx: Tx, since: string | undefined): Promise<Changes> {
  const earlier = sql`coalesce(${since ?? null}::text::pg_snapshot, pg_current_snapshot())`;
  const { rows } = await sql<Changes>`
    select pg_current_snapshot()::text as snapshot, coalesce(jsonb_object_agg(account_id, ids), '{}') as changed
    from (
      select account_id, array_agg(distinct conversation_id) as ids from inbox_change
      where transaction_id >= pg_snapshot_xmin(${earlier}) and not pg_visible_in_snapshot(transaction_id, ${earlier})
      group by account_id
    ) account`.execute(tx);
  return rows[0] as Changes;
}

/** Changes are kept for five minutes, so nothing is known of the time before. */
export const KNOWN_SECONDS = 240;

/** A change bears the time at which its transaction began, and was committed up to this much later. */
const COMMIT_SECONDS = 3;

/** How long ago each of an account's conversations last changed, at the least. */
export async function readRecentChanges(tx: Tx, accountId: number) {
  const { rows } = await sql<{ id: number; seconds: number }>`
    select conversation_id as id,
      greatest(0, floor(extract(epoch from now() - max(created_at))) - ${sql.lit(COMMIT_SECONDS)})::integer as seconds
    from inbox_change where account_id = ${accountId} group by conversation_id`.execute(tx);
  return rows;
}

export function createChangeSweeper({ database, log }: Context): Worker {
  return createLoop(log, MINUTE, async () => {
    await database.acrossAccounts((tx) =>
      sql`delete from inbox_change where created_at < now() - interval '5 minutes'`.execute(tx),
    );
    return undefined;
  });
}
