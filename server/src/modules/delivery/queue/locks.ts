import type { Channel } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { AccountTx, Tx } from '../../../core/database/database';
import { type Cause, causeOf } from '../purposes';

async function lock(tx: AccountTx, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext(${name}), current_account_id())`.execute(tx);
}

/** Two changes to one send's rows must not miss each other. Whoever needs the queue's lock takes that first. */
export const lockCause = (tx: AccountTx, cause: Cause) => lock(tx, causeOf(cause).join(' '));

/** Claims share this lock. A cancel takes it alone, since both change many waiting rows and would deadlock. */
export async function lockQueue(tx: Tx, mode: 'shared' | 'alone'): Promise<void> {
  const take = sql.raw(mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock');
  await sql`select ${take}(hashtext('delivery queue'), 0)`.execute(tx);
}

/** Two messages in doubt must not both be matched to one entry in the carrier's list. */
export const lockDestination = (tx: AccountTx, destination: string) => lock(tx, `to ${destination}`);

/** Two failures must not miss each other when they make a run. It is taken before a send's own lock. */
export const lockFailures = (tx: AccountTx, channel: Channel) => lock(tx, `failures of ${channel}`);

/**
 * A total must not be kept after another reader has cleared the note that outdates it. Its holder may be counting a
 * large send, so nobody waits for it: this answers whether it was free.
 */
export async function tryLockTotals(tx: AccountTx): Promise<boolean> {
  const { rows } = await sql<{ is_held: boolean }>`
    select pg_try_advisory_xact_lock(hashtext('totals'), current_account_id()) as is_held`.execute(tx);
  return rows[0]?.is_held === true;
}

/** Two readers must not each clear the note that the other relies on. Nothing that sends takes this. */
export const lockSuspects = (tx: AccountTx) => lock(tx, 'suspects');
