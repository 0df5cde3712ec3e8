import { sql } from 'kysely';
import type { Context } from '../../core/context';
import { countRows } from '../../core/database/read-rows';
import type { Actor } from '../../core/http/actor';
import { notFound } from '../../core/http/refusal';
import { batchesOf } from '../../core/paced';
import type { AuditActor } from '../audit';
import { archiveRelatives } from './archive';
import { deleteProfileRows, recordDeletions } from './delete-rows';
import { lockRoster } from './lock-roster';
import { selectRoster } from './off-roster';
import { STAGED_AT_ONCE, stageChange } from './staging/staged-change';
import { raiseVersions } from './stored-profile';
import type { AccountTx } from './tables';

const isAmong = (ids: string[]) => sql<boolean>`id = any(${ids}::text[])`;

async function assertOnRoster(tx: AccountTx, ids: string[], what = 'One of the profiles'): Promise<void> {
  if ((await countRows(selectRoster(tx).where(isAmong(ids)))) < ids.length) throw notFound(what);
}

/** What their going does to those who stay. */
async function partFromOthers(tx: AccountTx, actor: AuditActor, ids: string[], relativeIds: string[]) {
  await archiveRelatives(tx, actor, ids, relativeIds);
  await sql`
    update profile_group set version = version + 1
    where id = any(array(select distinct group_id from group_member where profile_id = any(${ids})))
  `.execute(tx);
  const { rows } = await sql<{ id: string }>`
    select second_id as id from relationship where first_id = any(${ids})
    union all select first_id from relationship where second_id = any(${ids})
    except select unnest(${ids}::text[])
  `.execute(tx);
  await raiseVersions(
    tx,
    rows.map(({ id }) => id),
  );
}

export async function removeProfiles(tx: AccountTx, actor: AuditActor, ids: string[], relativeIds: string[]) {
  await lockRoster(tx);
  await assertOnRoster(tx, ids, ids.length > 1 ? undefined : 'The profile');
  await partFromOthers(tx, actor, ids, relativeIds);
  await recordDeletions(tx, actor, await deleteProfileRows(tx, isAmong(ids)));
}

async function markForRemoval(tx: AccountTx, mark: number, ids: string[]): Promise<void> {
  await assertOnRoster(tx, ids);
  await sql`update profile set staged_in = ${mark} where ${isAmong(ids)}`.execute(tx);
  await sql`update group_member set staged_in = ${mark} where profile_id = any(${ids})`.execute(tx);
  await sql`
    update relationship set staged_in = ${mark}
    where (first_id = any(${ids}) or second_id = any(${ids})) and staged_in is distinct from ${mark}
  `.execute(tx);
}

/** Those who were deleted, or given a group or a relative, after they were marked. */
async function readNotWhollyMarked(tx: AccountTx, mark: number, ids: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with given as (select unnest(${ids}::text[]) collate "C" as id)
    (select id from given except select id from profile where staged_in = ${mark} and is_on_roster)
    union
    (select id from given intersect (
      select profile_id from group_member where staged_in is distinct from ${mark}
      union all select unnest(array[first_id, second_id]) from relationship where staged_in is distinct from ${mark}
    ))
  `.execute(tx);
  return rows.map(({ id }) => id);
}

/** All of them or none, however many they are, and without holding the database for long. */
export function removeManyProfiles(context: Context, actor: Actor, given: string[], relativeIds: string[]) {
  const ids = [...new Set(given)];
  if (ids.length <= STAGED_AT_ONCE)
    return context.database.asUser(actor, (tx) => removeProfiles(tx, actor, ids, relativeIds));
  return stageChange(context, actor, 'removal', async ({ mark, step, finish }) => {
    for (const batch of batchesOf(ids, STAGED_AT_ONCE)) await step((tx) => markForRemoval(tx, mark, batch));
    await finish(async (tx) => {
      await markForRemoval(tx, mark, await readNotWhollyMarked(tx, mark, ids));
      await partFromOthers(tx, actor, ids, relativeIds);
    });
  });
}
