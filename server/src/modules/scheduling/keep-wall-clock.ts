import moment from 'moment-timezone';
import { after, MINUTE } from '../../core/clock';
import { badRequest } from '../../core/http/refusal';
import type { AccountTx } from './tables';

/** What is due this soon may be a Send Now, which must not move by hours. */
const IMMINENT = 5 * MINUTE;

/** Moves the unsent occurrences to the same wall-clock time in the account's new zone, or refuses the change. */
export async function keepWallClock(tx: AccountTx, from: string, to: string): Promise<void> {
  // A series that is starting now must plan its next occurrence in the new zone.
  await tx
    .selectFrom('event')
    .select('id')
    .where('next_date', 'is not', null)
    .orderBy('id')
    .forUpdate()
    .execute();
  const waiting = await tx
    .selectFrom('occurrence')
    .innerJoin('event', 'event.id', 'event_id')
    .select(['occurrence.id', 'due_at', 'name'])
    .where('status', '=', 'Scheduled')
    .orderBy('due_at')
    .forUpdate('occurrence')
    .execute();
  for (const { id, due_at, name } of waiting) {
    const moved = moment.tz(moment.tz(due_at, from).format('YYYY-MM-DDTHH:mm:ss.SSS'), to).toDate();
    if (moved.getTime() === due_at.getTime()) continue;
    if (due_at <= after(tx.now, IMMINENT) || moved <= tx.now) {
      const problem = moved <= tx.now ? `is set for a time that has passed in ${to}` : 'is about to be sent';
      throw badRequest(`"${name}" ${problem}. Change the time zone once it has gone.`, 'TimeZone');
    }
    await tx.updateTable('occurrence').set({ due_at: moved }).where('id', '=', id).execute();
  }
}
