import { sql } from 'kysely';
import type { AccountTx } from './tables';

/** Every change to an account's people takes this first, so that none acts on what another is about to change. */
export async function lockRoster(tx: AccountTx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('roster'), current_account_id())`.execute(tx);
}
