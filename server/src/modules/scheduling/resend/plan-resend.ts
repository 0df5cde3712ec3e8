import { SENT_STATUSES, WAITING_STATUSES } from '@hearthline/shared-api/reports';
import { sql } from 'kysely';
import {
  belongsTo,
  exactWords,
  outcomesOf,
  type PlannedDelivery,
  sharedNote,
  WITH_OUTCOME,
  withExactWords,
  writtenWords,
} from '../../delivery';
import { whyNoLongerIncluded } from '../../people';
import type { Sendable } from '../details';
import { openPlan, type Plan } from '../plan-event';
import { type Occurrence } from '../read-events';
import type { AccountTx } from '../tables';

/** A condition on the rows of one occurrence. With the channels, each person is a look-up in the index. */
export const isOfPeople = (profileIds: string[]) =>
  sql<boolean>`channel in ('SMS', 'Voice', 'Email') and profile_id = any(${profileIds}::text[])`;

/** Why each person was included in a send. That is also why they are in any resend of it. */
export const readIncluded = (tx: AccountTx, occurrenceId: number, profileIds: string[]) =>
  tx
    .selectFrom('published.delivery')
    .select(['profile_id', 'inclusion'])
    .distinct()
    .where('occurrence_id', '=', occurrenceId)
    .where(isOfPeople(profileIds))
    .execute();

/** Those who certainly do not have a send and still should, and how many more may have it or soon will. */
export async function whoLacks(tx: AccountTx, first: Occurrence) {
  const { rows } = await sql<{ id: string; state: 'lacks' | 'waiting' | 'doubt' }>`
    select profile_id as id, case
        when outcome = 'Waiting' then 'waiting'
        when profile_id in (select own.profile_id from ${WITH_OUTCOME} where ${belongsTo(first.id)} and sent.status = 'Unknown') then 'doubt'
        else 'lacks' end as state
    from ${outcomesOf([first.id])} person where not has_left and outcome not in ('Confirmed', 'Reached')
  `.execute(tx);
  const having = (state: string) => rows.filter((row) => row.state === state).map(({ id }) => id);
  const included = await readIncluded(tx, first.id, having('lacks'));
  const lapsed = new Set(
    included.filter(await whyNoLongerIncluded(tx, included)).map((row) => row.profile_id),
  );
  const profileIds = having('lacks').filter((id) => !lapsed.has(id));
  return { profileIds, waiting: having('waiting').length, inDoubt: having('doubt').length };
}

/** Finds the earlier message that brought, or may yet bring, a row's words to a destination. */
async function readEarlier(tx: AccountTx, first: Occurrence, planned: PlannedDelivery[]) {
  const destinations = planned.flatMap(({ destination, fallback }) => [
    destination.toLowerCase(),
    fallback ?? '',
  ]);
  const rows = await tx
    .selectFrom('published.delivery as own')
    .selectAll()
    .where(belongsTo(first.id))
    .where('status', 'in', [...SENT_STATUSES, ...WAITING_STATUSES, 'Unknown'])
    .where(sql<boolean>`lower(destination) = any(${destinations}::text[])`)
    .execute();
  const earlier = await withExactWords(tx, rows);
  return (row: PlannedDelivery, to: string) =>
    earlier.findLast(
      (one) =>
        one.channel === row.channel &&
        one.destination.toLowerCase() === to.toLowerCase() &&
        one.mail?.subject === row.mail?.subject &&
        writtenWords(one) === writtenWords({ ...row, body: exactWords(row) }),
    );
}

/** Plans as of the first send's date, so that `$$Date$$` stays what it was. */
export async function openResendPlan(tx: AccountTx, first: Occurrence, again: Sendable): Promise<Plan> {
  // An automatic message takes each person's own date from its match.
  const { automatic, group_ids } = first.event;
  const event = automatic ? { ...again, automatic, group_ids } : again;
  const plan = await openPlan(tx, event, first.due_at, new Set(again.profile_ids));
  return {
    ...plan,
    async planBatch(own, now, request) {
      const batch = await plan.planBatch(own, now, request);
      const earlierTo = await readEarlier(own, first, batch.planned);
      const planned = batch.planned.map((row): PlannedDelivery => {
        if (row.status === 'Skipped') return row;
        const shared = earlierTo(row, row.destination);
        if (shared)
          return {
            ...row,
            status: 'Duplicate',
            duplicateOf: shared.id,
            note: sharedNote(shared.first_name, shared.last_name),
          };
        return row.fallback && earlierTo(row, row.fallback) ? { ...row, fallback: '' } : row;
      });
      return { ...batch, planned };
    },
  };
}
