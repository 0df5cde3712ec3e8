import { sql } from 'kysely';
import { succeeds } from '../../../core/attempt';
import { cancelDelivery } from '../../delivery';
import { tellAdmins } from '../../identity';
import { leaveToNurse, openCall, saveCall } from '../calls/open-call';
import { IS_DUE } from './advance';
import type { AccountTx } from '../tables';

const PROBLEM = 'Hearthline failed each time that it tried to go on with this call.';

/** Leaves to a nurse a call whose next step keeps failing, and tells the Admins. */
export async function setAsideCall(tx: AccountTx, id: number): Promise<void> {
  const due = tx
    .selectFrom('survey_call')
    .select(['patient_id', 'delivery_id'])
    .where('id', '=', id)
    .where(IS_DUE);
  const call = await due.executeTakeFirst();
  if (!call) return;
  const isLeft = await succeeds(tx, async () => {
    const open = await openCall(tx, id);
    await leaveToNurse(open, PROBLEM);
    await saveCall(open);
  });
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
