import { sql } from 'kysely';
import type { Database } from '../../../core/database/database';
import { clearSuspects, listAccountsWithSuspects, readSuspectsAfter } from '../../delivery';
import type { AccountTx } from '../tables';
import { clearMended, readOwners, suspectsIn } from './suspects';

const NOTES_AT_ONCE = 100;

/** Answers the last note that it looked at, if more may follow. */
async function sweepAfter(tx: AccountTx, after: number, limit: number): Promise<number | undefined> {
  const notes = await readSuspectsAfter(tx, after, limit);
  const suspects = suspectsIn(notes.filter(({ is_repeat }) => !is_repeat));
  // The archived may be restored, and a patient may join the roster.
  const owned = new Set((await readOwners(tx, suspects, sql`true`)).map(({ suspect }) => suspect));
  await clearSuspects(tx, [
    ...notes.filter(({ is_repeat }) => is_repeat).map(({ id }) => id),
    ...[...suspects.values()].flatMap((one) => (owned.has(one) ? [] : one.ids)),
  ]);
  await clearMended(tx, [...owned]);
  return notes[limit - 1]?.id;
}

/** Leaves one note for each destination that keeps failing and that some profile has. */
export async function* sweepSuspects(database: Database, atOnce = NOTES_AT_ONCE): AsyncGenerator<void> {
  for (const { account_id } of await listAccountsWithSuspects(database)) {
    const step = (after: number) => database.asAccount(account_id, (tx) => sweepAfter(tx, after, atOnce));
    for (let after: number | undefined = 0; after !== undefined; after = await step(after)) yield;
  }
}
