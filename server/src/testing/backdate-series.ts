import { sql } from 'kysely';
import type { AccountTx } from '../core/database/database';
import { addDays, dayOf } from '../core/wall-clock';
import { readAccount } from '../modules/identity';
import { ownCopyOf } from '../modules/scheduling/details';
import { datesBetween } from '../modules/scheduling/series/rule-dates';

/** Makes an account's series begin on an earlier day, with a sent occurrence for each date since. Resolves with their number. */
export async function backdateSeries(tx: AccountTx, start_date: string): Promise<number> {
  const { time_zone } = await readAccount(tx);
  const yesterday = addDays(dayOf(tx.now, time_zone), -1);
  const datesByRule = new Map<string | null, string[]>();
  let count = 0;
  for (const event of await tx.updateTable('event').set({ start_date }).returningAll().execute()) {
    const dates = datesByRule.get(event.rrule) ?? datesBetween(event, start_date, yesterday);
    datesByRule.set(event.rrule, dates);
    const { details, content } = ownCopyOf(event);
    await sql`
      insert into occurrence (event_id, local_date, due_at, status, recipients_type, details, content)
      select ${event.id}, day, (day + ${event.send_time}::time) at time zone ${time_zone}, 'Started', 'Family',
        ${details}::jsonb, ${content}::jsonb
      from unnest(${dates}::text[]::date[]) as day
    `.execute(tx);
    count += dates.length;
  }
  return count;
}
