import { sql } from 'kysely';
import { doNothing } from '../../core/database/clauses';
import { hasRows } from '../../core/database/read-rows';
import type { AccountTx, OptOutOutcome } from './tables';

/** A condition on `profile`. */
export const MAY_HAVE_OPTED_OUT = sql<boolean>`mobile_phone in (select number from likely_opt_out where outcome is null)`;

/** Those of these numbers that may get no text but an emergency or staff's own reply. */
export async function readLikelyOptOuts(tx: AccountTx, numbers: readonly string[]): Promise<Set<string>> {
  const open = await tx
    .selectFrom('likely_opt_out')
    .select('number')
    .where('outcome', 'is', null)
    .where(sql<boolean>`number = any(${numbers}::text[])`)
    .execute();
  return new Set(open.map(({ number }) => number));
}

/** Ends the number's likely opt-out. Resolves to whether it had one. */
export async function settleLikelyOptOut(
  tx: AccountTx,
  number: string,
  outcome: OptOutOutcome,
  staffName: string | null = null,
): Promise<boolean> {
  const settled = await tx
    .updateTable('likely_opt_out')
    .set({ outcome, settled_by: staffName })
    .where('number', '=', number)
    .where('outcome', 'is', null)
    .returning('id')
    .executeTakeFirst();
  return settled !== undefined;
}

/** It takes the place of an earlier one, so that a Dismiss of the earlier words does not dismiss these unread. */
export async function recordLikelyOptOut(tx: AccountTx, number: string, replyId: number): Promise<void> {
  await settleLikelyOptOut(tx, number, 'Repeated');
  // Asked only now, since the line above waits for a Confirm that is under way.
  if (await hasRows(tx.selectFrom('text_stop').where('number', '=', number))) return;
  await tx.insertInto('likely_opt_out').values({ number, reply_id: replyId }).onConflict(doNothing).execute();
}

/** So that two decisions on it, or a decision and a new text, do not miss each other. */
export const lockLikelyOptOut = (tx: AccountTx, id: number) =>
  tx.selectFrom('likely_opt_out').select('id').where('id', '=', id).forNoKeyUpdate().execute();
