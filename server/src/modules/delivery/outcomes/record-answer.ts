import type { AnswerWay, Choice } from '@hearthline/shared-api/events';
import { sql } from 'kysely';
import type { AccountTx, Delivery } from '../tables';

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

/** The ids of those of these calls whose person has answered their send, or the one that it repeats, in any way. */
export async function confirmedMeanwhile(tx: AccountTx, deliveries: Delivery[]): Promise<string[]> {
  const calls = deliveries.filter(({ channel }) => channel === 'Voice').map(({ id }) => id);
  if (calls.length === 0) return [];
  const { rows } = await sql<{ id: string }>`
    select id from delivery call where id = any(${calls}::uuid[]) and exists (
      select from delivery
      where occurrence_id in (call.occurrence_id, call.first_occurrence_id) and channel in ('SMS', 'Voice', 'Email')
        and profile_id = call.profile_id and answered_at is not null
      offset 0
    )`.execute(tx);
  return rows.map(({ id }) => id);
}
