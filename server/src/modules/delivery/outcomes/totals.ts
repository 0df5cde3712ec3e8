// Counting a send reads all its rows, so the count is kept. Triggers note each change that may outdate one, in the
// transaction of that change, and whoever reads totals first deletes those that the notes name.
import { type RawBuilder, sql } from 'kysely';
import { withPatientsVisible } from '../../../core/database/database';
import { hasRows } from '../../../core/database/read-rows';
import { tryLockTotals } from '../queue/locks';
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

/** A condition on `send_total`: one of the notes in `noted` names it. */
const IS_OUTDATED = sql`(first_id in (select first_id from noted where first_id is not null)
  or exists (select from unnest(watched_ids) watched where watched in (select unnest(profile_ids) from noted)))`;

/**
 * Deletes these notes and the totals that they name, and answers how many notes that was. A change that is committed
 * later leaves its note, and so outdates whatever this transaction goes on to count.
 */
async function deleteOutdated(tx: AccountTx, notes = sql`true`): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    with noted as (delete from send_change where ${notes} returning first_id, profile_ids),
      outdated as (delete from send_total where ${IS_OUTDATED})
    select count(*) from noted`.execute(tx);
  return rows[0]?.count ?? 0;
}

/** For the sweep. Answers whether more may remain that it can have. */
export async function clearSomeChanges(tx: AccountTx, limit: number): Promise<boolean> {
  const some = sql`ctid = any(array(select ctid from send_change order by first_id limit ${limit}))`;
  return (await tryLockTotals(tx)) && (await deleteOutdated(tx, some)) === limit;
}

/** In one statement, so that it sees either a note or the deletion of the totals that the note named. */
async function readKept(tx: AccountTx, ids: number[]) {
  const { rows } = await sql<Total>`
    with noted as (select first_id, profile_ids from send_change)
    select ${SHOWN} from send_total
    where occurrence_id = any(${ids}::integer[]) and ${IS_BEFORE_OUTAGE} and not ${IS_OUTDATED}`.execute(tx);
  return rows;
}

/** Keeps no total of a send with a message that waits, or a mail whose bounce would go unread. */
async function count(tx: AccountTx, ids: number[], mayKeep: boolean) {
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
      where ${sql.lit(mayKeep)} and not is_unsent and ${IS_BEFORE_OUTAGE} on conflict do nothing
    )
    select ${SHOWN} from counted`.execute(tx);
  return rows;
}

/** The order keeps it on the index: a scan for the first note would read every other account's when there is none. */
const hasNotes = (tx: AccountTx) => hasRows(tx.selectFrom('send_change').orderBy('first_id'));

const byOccurrence = (totals: Total[]) => new Map(totals.map((total) => [total.occurrence_id, total]));

/** The totals that still hold, which takes seeing every note, and whether the transaction may keep those that it counts. */
const readValid = (tx: AccountTx, ids: number[]) =>
  withPatientsVisible(tx, async () => {
    const kept = ids.length === 0 || (await hasNotes(tx)) ? [] : await readKept(tx, ids);
    if (kept.length === ids.length) return { totals: byOccurrence(kept), mayKeep: false };
    const mayKeep = await tryLockTotals(tx);
    if (mayKeep) await deleteOutdated(tx);
    return { totals: byOccurrence(await readKept(tx, ids)), mayKeep };
  });

/** For each occurrence that has rows, the people it was meant for and how many of them were reached. */
export async function countReached(tx: AccountTx, occurrenceIds: number[]): Promise<Map<number, Total>> {
  const { totals: kept, mayKeep } = await readValid(tx, occurrenceIds);
  const missing = occurrenceIds.filter((id) => !kept.has(id));
  return byOccurrence([...kept.values(), ...(missing.length > 0 ? await count(tx, missing, mayKeep) : [])]);
}

/** The same for a long list. It counts at least one, and then stops at `firstLeftOut` if its time is over. */
export async function countReachedWithin(tx: AccountTx, occurrenceIds: number[], ms: number) {
  const { totals, mayKeep } = await readValid(tx, occurrenceIds);
  const start = performance.now();
  for (const [at, id] of occurrenceIds.filter((id) => !totals.has(id)).entries()) {
    if (at > 0 && performance.now() - start > ms) return { totals, firstLeftOut: id };
    for (const total of await count(tx, [id], mayKeep)) totals.set(id, total);
  }
  return { totals };
}

/** When the first message of an occurrence left. A kept total knows that without reading them all. */
export const firstLeftAt = (occurrenceId: RawBuilder<unknown>) => sql<Date | null>`coalesce(
  (select first_left_at from send_total total where occurrence_id = ${occurrenceId}
    and not exists (select from send_change where first_id = total.first_id)),
  (select ${FIRST_LEFT_AT} from delivery where occurrence_id = ${occurrenceId}))`;
