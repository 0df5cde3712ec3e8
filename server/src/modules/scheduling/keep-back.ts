import { sql } from 'kysely';
import { cancelDeliveries, UNSENT } from '../delivery';
import { countRemainder } from './plan-remainder';
import { HAS_REMAINDER } from './progress';
import type { AccountTx } from './tables';

/** Which of an event's sends are meant. Without either field, all are. */
export interface Sends {
  eventId: number;
  date?: string;
  /** Only those with a message that is held until then or later. */
  from?: Date;
}

const idsOf = ({ eventId, date }: Sends) => {
  const sends = sql`select id from occurrence where event_id = ${eventId} and ${date ? sql`local_date = ${date}` : true}`;
  return sql`(${sends} union all select occurrence.id from event join occurrence on event_id = event.id where resend_of in (${sends}))`;
};

/** Those of these sends, and of their resends, from which a message may still leave, each with how many wait. */
async function readUnfinished(tx: AccountTx, sends: Sends) {
  const { from } = sends;
  const isUnsent = sql`delivery.status = any(${UNSENT}::text[])`;
  const isUnplanned = sql`(occurrence.status = 'Started' and ${HAS_REMAINDER})`;
  // A message that the carrier has yet to report on may be tried again, or lead to a land line.
  const { rows } = await sql<{ id: number; waiting: number; is_unplanned: boolean }>`
    select occurrence.id, count(*) filter (where ${isUnsent}) as waiting, ${isUnplanned} as is_unplanned
    from occurrence left join published.delivery on occurrence_id = occurrence.id
    where occurrence.id in ${idsOf(sends)}
      and (${isUnsent} or delivery.status = 'Sending' or check_at is not null or ${isUnplanned})
    group by occurrence.id having ${from ? sql`max(not_before) >= ${from}` : true} order by occurrence.id
  `.execute(tx);
  return rows;
}

/** How many messages `keepBack` would keep back now. */
export async function countWaiting(tx: AccountTx, sends: Sends): Promise<number> {
  let total = 0;
  for (const { id, waiting, is_unplanned } of await readUnfinished(tx, sends))
    total += waiting + (is_unplanned ? await countRemainder(tx, id) : 0);
  return total;
}

/**
 * What cancelling, stopping and deleting all do to sends that have begun: nothing more of them leaves, and one that
 * loses a message is Cancelled. The counts are those of `cancelDeliveries`, and one for each person who has no rows yet.
 * The caller holds the event's lock.
 */
export async function keepBack(tx: AccountTx, sends: Sends) {
  const total = { keptBack: 0, open: 0 };
  const unfinished = await readUnfinished(tx, sends);
  // Each waits for a resend's batch that is being stored, which must come before the queue's lock.
  const remainders = new Map<number, number>();
  for (const { id, is_unplanned } of unfinished)
    if (is_unplanned) remainders.set(id, await countRemainder(tx, id));
  for (const { id } of unfinished) {
    const { keptBack: stored, open } = await cancelDeliveries(tx, { occurrence_id: id });
    const keptBack = stored + (remainders.get(id) ?? 0);
    if (keptBack > 0)
      await tx.updateTable('occurrence').set({ status: 'Cancelled' }).where('id', '=', id).execute();
    total.keptBack += keptBack;
    total.open += open;
  }
  return total;
}
