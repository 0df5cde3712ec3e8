import type { Updateable } from 'kysely';
import type { Tables } from '../../core/database/tables';
import { conflict } from '../../core/http/refusal';
import { type Occurrence, UNSTORED } from './read-events';
import { moveOn } from './series/plan-next';
import type { AccountTx } from './tables';

export function assertUnsent({ status }: Occurrence): void {
  if (status === 'Scheduled') return;
  const what = status === 'Started' ? 'sent' : status.toLowerCase();
  throw conflict(`This occurrence has been ${what}, so it can no longer be changed.`);
}

/** Sets an occurrence apart from its series, storing it first if need be. The caller holds the event's lock. */
export async function changeOccurrence(
  tx: AccountTx,
  occurrence: Occurrence,
  changes: Omit<Updateable<Tables['occurrence']>, 'id'>,
): Promise<void> {
  const { id, event_id, local_date, due_at, recipients_type } = occurrence;
  if (id === UNSTORED)
    await tx
      .insertInto('occurrence')
      .values({ event_id, local_date, due_at, recipients_type, ...changes })
      .execute();
  else await tx.updateTable('occurrence').set(changes).where('id', '=', id).execute();
  await moveOn(tx, occurrence.series, occurrence);
}
