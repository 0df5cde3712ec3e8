import { sql } from 'kysely';
import { mergeFieldsOf, messageOf } from '../content';
import { HAS_REMAINDER } from './progress';
import type { AccountTx } from './tables';

/** The names of the events that are still to be sent to any of these groups, soonest first. With `begun`, those that are being sent. */
export async function unsentEventsFor(
  tx: AccountTx,
  groupIds: number[],
  { begun = false } = {},
): Promise<string[]> {
  const events = await tx
    .selectFrom('event')
    .innerJoin('occurrence', 'occurrence.event_id', 'event.id')
    .select('event.name')
    .where('occurrence.status', '=', begun ? 'Started' : 'Scheduled')
    .$if(begun, (events) => events.where(HAS_REMAINDER))
    .where(
      sql<boolean>`case when details is null then event.group_ids
      else array(select jsonb_array_elements_text(details -> 'group_ids')::integer) end && ${groupIds}::integer[]`,
    )
    .groupBy('event.id')
    .orderBy(sql`min(occurrence.due_at)`)
    .execute();
  return events.map(({ name }) => name);
}

/** The names of the events that are still to be sent with this merge field in their words, soonest first. */
export async function unsentEventsMerging(tx: AccountTx, field: string): Promise<string[]> {
  const waiting = await tx
    .selectFrom('occurrence')
    .innerJoin('event', 'event.id', 'occurrence.event_id')
    .select(['event.name', 'event.content', 'event.next_date', 'occurrence.content as own_content'])
    .where(sql<boolean>`(occurrence.status = 'Scheduled' or ${HAS_REMAINDER})`)
    .orderBy('occurrence.due_at')
    .execute();
  const merging = waiting.filter(({ content, own_content, next_date }) =>
    // An edited date has words of its own, and the dates after it have those of the series.
    [own_content ?? content, ...(own_content && next_date ? [content] : [])].some((words) =>
      mergeFieldsOf(messageOf(words)).includes(field),
    ),
  );
  return [...new Set(merging.map(({ name }) => name))];
}
