import type { Channel } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx, Tx } from '../../../core/database/database';

/** Two changes to one send's rows must not miss each other. Whoever needs the queue's lock takes that first. */
export async function lockSource(tx: AccountTx, source: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${source}), current_account_id())`.execute(tx);
}

/** Claims share this lock. A cancel takes it alone, since both change many waiting rows and would deadlock. */
export async function lockQueue(tx: Tx, mode: 'shared' | 'alone'): Promise<void> {
  const lock = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
  await sql`select ${lock}(hashtext('delivery queue'), 0)`.execute(tx);
}

/** Two messages in doubt must not both be matched to one entry in the carrier's list. */
export const lockDestination = (tx: AccountTx, destination: string) => lockSource(tx, `to ${destination}`);

/** Two failures must not miss each other when they make a run. It is taken before a send's own lock. */
export const lockFailures = (tx: AccountTx, channel: Channel) => lockSource(tx, `failures of ${channel}`);
