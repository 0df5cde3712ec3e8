import { BUILT_IN_GROUPS, GROUP_TYPE } from '@hearthline/shared-api/people';
import { type RawBuilder, sql } from 'kysely';
import { naturalOrder } from '../../core/database/natural-order';
import { countRows } from '../../core/database/read-rows';
import { ON_ROSTER, selectRoster } from './off-roster';
import type { AccountTx } from './tables';

export async function createBuiltInGroups(tx: AccountTx): Promise<void> {
  const groups = BUILT_IN_GROUPS.map(({ name, description, userType }) => ({
    name,
    description,
    user_type: userType,
    group_type: GROUP_TYPE.builtIn,
  }));
  await tx.insertInto('profile_group').values(groups).execute();
}

/** Answers the new groups' ids by name. */
export async function createGroups(tx: AccountTx, names: string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ id: number; name: string }>`
    insert into profile_group (name, group_type)
    select unnest(${names}::text[]), ${GROUP_TYPE.madeByStaff}::integer
    returning id, name
  `.execute(tx);
  return new Map(rows.map(({ name, id }) => [name, id]));
}

/** Answers the groups that gained somebody, whose versions are the caller's to raise. */
export async function insertMembers(tx: AccountTx, members: { groupId: number; profileId: string }[]) {
  const { rows } = await sql<{ group_id: number }>`
    with added as (
      insert into group_member (group_id, profile_id)
      select * from unnest(${members.map(({ groupId }) => groupId)}::integer[], ${members.map(({ profileId }) => profileId)}::text[])
      on conflict do nothing
      returning group_id
    )
    select distinct group_id from added
  `.execute(tx);
  return rows.map(({ group_id }) => group_id);
}

export async function addMembers(tx: AccountTx, members: Parameters<typeof insertMembers>[1]): Promise<void> {
  if (members.length > 0) await raiseGroupVersions(tx, await insertMembers(tx, members));
}

/** For groups whose members changed from the other side: an editor that is open on them is now stale. */
export async function raiseGroupVersions(tx: AccountTx, ids: (number | null)[]): Promise<void> {
  await sql`update profile_group set version = version + 1 where id = any(${ids}::integer[])`.execute(tx);
}

/** Built-in groups first, then by name. */
export function readGroups(tx: AccountTx) {
  return tx
    .selectFrom('profile_group')
    .selectAll()
    .orderBy(sql`case when group_type = ${GROUP_TYPE.builtIn} then id end`)
    .orderBy(naturalOrder('name'))
    .orderBy('id')
    .execute();
}
export type GroupRow = Awaited<ReturnType<typeof readGroups>>[number];

export const isBuiltIn = (group: GroupRow) => group.group_type === GROUP_TYPE.builtIn;
export const isReadonly = (group: GroupRow) => isBuiltIn(group) || group.is_readonly;

export function withSubGroups(groups: GroupRow[], ids: readonly number[]): GroupRow[] {
  const reached = new Set(groups.filter(({ id }) => ids.includes(id)));
  for (const { id } of reached) for (const group of groups) if (group.parent_id === id) reached.add(group);
  return [...reached];
}

/**
 * A condition on `profile`: in one of the groups, or in a sub-group of one. It reads all their members once, or with
 * `looksUp` only asks for each profile that it is given, which is for a few people of a large group.
 */
export function isInGroups(
  groups: GroupRow[],
  ids: readonly number[],
  { looksUp = false } = {},
): RawBuilder<boolean> {
  const reached = withSubGroups(groups, ids);
  const types = reached.filter(isBuiltIn).map((group) => group.user_type);
  if (types.includes(null)) return ON_ROSTER;
  const isOfType =
    types.length > 0 ? sql`(${ON_ROSTER} and profile.user_type = any(${types}::text[]))` : sql`false`;
  const listed = reached.filter((group) => !isBuiltIn(group)).map(({ id }) => id);
  if (listed.length === 0) return sql`${isOfType}`;
  const members = sql`select profile_id from group_member where group_id = any(${listed}::integer[])`;
  return sql`(${isOfType} or ${looksUp ? sql`exists (${members} and profile_id = profile.id offset 0)` : sql`profile.id in (${members})`})`;
}

export function countProfiles(tx: AccountTx, condition: RawBuilder<boolean>): Promise<number> {
  return countRows(selectRoster(tx).where(sql<boolean>`(${condition})`));
}
