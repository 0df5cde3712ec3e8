import { sql } from 'kysely';
import type { AccountTx } from './tables';

/** The names of the events that are still to be sent to any of these groups, soonest first. */
export async function unsentEventsFor(tx: AccountTx, groupIds: number[]): Promise<string[]> {
  const events = await tx
    .selectFrom('event')
    .innerJoin('occurrence', 'occurrence.event_id', 'event.id')
    .select('event.name')
    .where('occurrence.status', '=', 'Scheduled')
    .where(
      sql<boolean>`case when details is null then event.group_ids
      else array(select jsonb_array_elements_text(details -> 'group_ids')::integer) end && ${groupIds}::integer[]`,
    )
    .groupBy('event.id')
    .orderBy(sql`min(occurrence.due_at)`)
    .execute();
  return events.map(({ name }) => name);
}
