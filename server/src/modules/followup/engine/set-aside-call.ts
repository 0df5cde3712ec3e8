import { sql } from 'kysely';
import { succeeds } from '../../../core/attempt';
import { cancelDelivery } from '../../delivery';
import { tellAdmins } from '../../identity';
import { handToNurse, openCall } from '../calls/open-call';
import type { AccountTx } from '../tables';
import { findIfDue } from './advance';

const PROBLEM = 'Hearthline failed each time that it tried to go on with this call.';

/** Leaves to a nurse a call whose next step keeps failing, and tells the Admins. */
export async function setAsideCall(tx: AccountTx, id: number): Promise<void> {
  const call = await findIfDue(tx, id);
  if (!call) return;
  const isLeft = await succeeds(tx, async () => handToNurse(await openCall(tx, id), PROBLEM));
  // What cannot even be opened must still stop, and stand in the list of calls that need review.
  if (!isLeft) {
    if (call.delivery_id) await cancelDelivery(tx, call.delivery_id);
    await tx
      .updateTable('survey_call')
      .set({
        call_type: 'Manual',
        problem: PROBLEM,
        delivery_id: null,
        next_at: null,
        task_status: 'Incomplete',
        reasons: sql`array_append(array_remove(reasons, 'NotPossible'), 'NotPossible')`,
        review_since: sql`coalesce(review_since, clock_now())`,
        version: sql`version + 1`,
      })
      .where('id', '=', id)
      .execute();
  }
  await tellAdmins(tx, {
    subject: 'A follow-up call could not be made',
    text: `${PROBLEM} It is now a manual call that needs review. Whoever runs Hearthline for you can find the cause in its log.`,
    path: `/dischargedpatients/${call.patient_id}/call/${id}`,
  });
}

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
  const problem =
    'It was due after the backup that was restored. It may have been made, and its answers lost.';
  for (const { id } of calls) await handToNurse(await openCall(tx, id), problem);
  return calls.length;
}
