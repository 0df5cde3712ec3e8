// Counting a send reads all its rows, so the count is kept. Triggers note each change that may outdate one, in the
// transaction of that change, and whoever reads totals first deletes those that the notes name.
import { type RawBuilder, sql } from 'kysely';
import { withPatientsVisible } from '../../../core/database/database';
import { hasRows } from '../../../core/database/read-rows';
import { lockTotals } from '../queue/locks';
import type { AccountTx } from '../tables';
import { BOUNCES_UNREAD_SINCE, outcomesOf } from './reached';

interface Total {
  occurrence_id: number;
  people: number;
  reached: number;
  is_sandbox: boolean;
}

const SHOWN = sql`occurrence_id, people, reached, is_sandbox`;
const IS_BEFORE_OUTAGE = sql`coalesce(last_mailed_at < ${BOUNCES_UNREAD_SINCE}, true)`;
const FIRST_LEFT_AT = sql`min(claimed_at) filter (where status not in ('Queued', 'Held', 'Skipped'))`;

/** A change that is committed later leaves its note, and so outdates whatever this transaction goes on to count. */
const deleteOutdated = (tx: AccountTx) =>
  sql`with noted as (delete from send_change returning first_id, profile_ids)
    delete from send_total where first_id in (select first_id from noted)
      or exists (select from unnest(watched_ids) watched where watched in (select unnest(profile_ids) from noted))
  `.execute(tx);

async function readKept(tx: AccountTx, ids: number[]) {
  const { rows } = await sql<Total>`
    select ${SHOWN} from send_total where occurrence_id = any(${ids}::integer[]) and ${IS_BEFORE_OUTAGE}`.execute(
    tx,
  );
  return rows;
}

/** Keeps no total of a send with a message that waits, or a mail whose bounce would go unread. */
async function count(tx: AccountTx, ids: number[]) {
  const { rows } = await sql<Total>`
    with counted as materialized (
      select * from (
        select send as occurrence_id, count(*) filter (where is_counted) as people,
          count(*) filter (where is_counted and outcome in ('Confirmed', 'Reached')) as reached,
          coalesce(array_agg(profile_id) filter (where follows_profile), '{}') as watched_ids, bool_or(is_unsent) as is_unsent
        from ${outcomesOf(ids)} person group by send
      ) total cross join lateral (
        select coalesce(min(first_occurrence_id), total.occurrence_id) as first_id, coalesce(bool_or(is_sandbox), false) as is_sandbox,
          ${FIRST_LEFT_AT} as first_left_at
        from delivery where occurrence_id = total.occurrence_id
      ) own cross join lateral (
        select greatest(
          (select max(sent_at) from delivery where occurrence_id = own.first_id and channel = 'Email'),
          (select max(sent_at) from delivery where first_occurrence_id = own.first_id and channel = 'Email')
        ) as last_mailed_at
      ) mails
    ), kept as (
      insert into send_total (${SHOWN}, first_id, first_left_at, last_mailed_at, watched_ids)
      select ${SHOWN}, first_id, first_left_at, last_mailed_at, watched_ids from counted
      where not is_unsent and ${IS_BEFORE_OUTAGE} on conflict do nothing
    )
    select ${SHOWN} from counted`.execute(tx);
  return rows;
}

/** The totals that still hold, which takes seeing every note. If any is lacking, the transaction may go on to count it. */
async function readValid(tx: AccountTx, ids: number[]): Promise<Total[]> {
  if (ids.length === 0) return [];
  const kept = (await hasRows(tx.selectFrom('send_change'))) ? [] : await readKept(tx, ids);
  if (kept.length === ids.length) return kept;
  await lockTotals(tx);
  await deleteOutdated(tx);
  return readKept(tx, ids);
}

const byOccurrence = (totals: Total[]) => new Map(totals.map((total) => [total.occurrence_id, total]));

/** For each occurrence that has rows, the people it was meant for and how many of them were reached. */
export async function countReached(tx: AccountTx, occurrenceIds: number[]): Promise<Map<number, Total>> {
  const kept = byOccurrence(await withPatientsVisible(tx, () => readValid(tx, occurrenceIds)));
  const missing = occurrenceIds.filter((id) => !kept.has(id));
  return byOccurrence([...kept.values(), ...(missing.length > 0 ? await count(tx, missing) : [])]);
}

/** The same for a long list. It counts at least one, and then stops at `firstLeftOut` if its time is over. */
export async function countReachedWithin(tx: AccountTx, occurrenceIds: number[], ms: number) {
  const totals = byOccurrence(await withPatientsVisible(tx, () => readValid(tx, occurrenceIds)));
  const start = performance.now();
  for (const [at, id] of occurrenceIds.filter((id) => !totals.has(id)).entries()) {
    if (at > 0 && performance.now() - start > ms) return { totals, firstLeftOut: id };
    for (const total of await count(tx, [id])) totals.set(id, total);
  }
  return { totals };
}

/** When the first message of an occurrence left. A kept total knows that without reading them all. */
export const firstLeftAt = (occurrenceId: RawBuilder<unknown>) => sql<Date | null>`coalesce(
  (select first_left_at from send_total total where occurrence_id = ${occurrenceId}
    and not exists (select from send_change where first_id = total.first_id)),
  (select ${FIRST_LEFT_AT} from delivery where occurrence_id = ${occurrenceId}))`;
