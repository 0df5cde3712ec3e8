import { sql } from 'kysely';
import { leaveToNurse, openCall, saveCall } from '../calls/open-call';
import type { AccountTx } from '../tables';

/**
 * For a restored copy: a call that was due or on the line may have been made since, so a nurse decides. One that waits
 * for the answer to a text goes on waiting.
 */
export async function leaveDueCalls(tx: AccountTx): Promise<number> {
  const calls = await tx
    .selectFrom('survey_call')
    .select('id')
    .where(
      sql<boolean>`(next_at <= ${tx.now} or (delivery_id is not null and not exists (
      select from published.delivery where id = survey_call.delivery_id and channel = 'SMS' and status in ('Sent', 'Delivered'))))`,
    )
    .execute();
  for (const { id } of calls) {
    const open = await openCall(tx, id);
    await leaveToNurse(
      open,
      'It was due after the backup that was restored. It may have been made, and its answers lost.',
    );
    await saveCall(open);
  }
  return calls.length;
}
