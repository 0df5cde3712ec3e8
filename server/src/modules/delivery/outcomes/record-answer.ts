import type { AnswerWay, Choice } from '@hearthline/shared-api';
import type { AccountTx } from '../tables';

/** It counts for those who share the message, or for the named ones of them. A later answer replaces an earlier one. */
export async function recordAnswer(
  tx: AccountTx,
  id: string,
  choice: Choice,
  way: AnswerWay,
  profileIds?: string[],
): Promise<void> {
  await tx
    .updateTable('delivery')
    .set({ keypress: choice.Keypress, response: choice.Response, answered_by: way, answered_at: tx.now })
    .where(({ eb }) => eb('id', '=', id).or('duplicate_of', '=', id))
    .$if(profileIds !== undefined, (rows) => rows.where('profile_id', 'in', profileIds ?? []))
    .execute();
}

/** A key shows that a person heard the call, whatever it meant. */
export async function noteKeyPressed(tx: AccountTx, id: string): Promise<void> {
  await tx.updateTable('delivery').set({ is_key_pressed: true }).where('id', '=', id).execute();
}
