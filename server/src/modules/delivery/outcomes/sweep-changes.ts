import type { Database } from '../../../core/database/database';
import { clearSomeChanges } from './totals';

const NOTES_AT_ONCE = 2000;

/** Clears the notes of accounts in which nobody reads totals, so that they do not pile up for the next who does. */
export async function* sweepChanges(database: Database, atOnce = NOTES_AT_ONCE): AsyncGenerator<void> {
  const accounts = await database.acrossAccounts((tx) =>
    tx.selectFrom('send_change').select('account_id').distinct().execute(),
  );
  for (const { account_id } of accounts)
    do yield;
    while (await database.asAccount(account_id, (tx) => clearSomeChanges(tx, atOnce)));
}
