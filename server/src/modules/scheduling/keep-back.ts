import { sql } from 'kysely';
import { cancelDeliveries, UNSENT } from '../delivery';
import type { AccountTx } from './tables';

/** Which of an event's sends are meant. Without either field, all are. */
export interface Sends {
  eventId: number;
  date?: string;
  /** Only those with a message that is held until then or later. */
  from?: Date;
}

/** Those of these sends, and of their resends, from which a message may still leave, each with how many wait. */
async function readUnfinished(tx: AccountTx, { eventId, date, from }: Sends) {
  const sends = sql`select id from occurrence where event_id = ${eventId} and ${date ? sql`local_date = ${date}` : true}`;
  const isUnsent = sql`delivery.status = any(${UNSENT}::text[])`;
  // A message that the carrier has yet to report on may be tried again, or lead to a land line.
  const { rows } = await sql<{ id: number; waiting: number }>`
    select occurrence.id, count(*) filter (where ${isUnsent}) as waiting
    from occurrence join published.delivery on occurrence_id = occurrence.id
    where occurrence.id in (
        ${sends} union all select occurrence.id from event join occurrence on event_id = event.id where resend_of in (${sends})
      ) and (${isUnsent} or delivery.status = 'Sending' or check_at is not null)
    group by occurrence.id having ${from ? sql`max(not_before) >= ${from}` : true} order by occurrence.id
  `.execute(tx);
  return rows;
}

/** How many messages `keepBack` would keep back now. */
export const countWaiting = async (tx: AccountTx, sends: Sends) =>
  (await readUnfinished(tx, sends)).reduce((sum, { waiting }) => sum + waiting, 0);

/**
 * What cancelling, stopping and deleting all do to sends that have begun: nothing more of them leaves, and one that
 * loses a message is Cancelled. The counts are those of `cancelDeliveries`. The caller holds the event's lock.
 */
export async function keepBack(tx: AccountTx, sends: Sends) {
  const total = { keptBack: 0, open: 0 };
  for (const { id } of await readUnfinished(tx, sends)) {
    const { keptBack, open } = await cancelDeliveries(tx, { occurrence_id: id });
    if (keptBack > 0)
      await tx.updateTable('occurrence').set({ status: 'Cancelled' }).where('id', '=', id).execute();
    total.keptBack += keptBack;
    total.open += open;
  }
  return total;
}
