import type { Group, GroupMembers } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { countProfiles, type GroupRow, isBuiltIn, isInGroups, isReadonly, readGroups } from '../groups';

export function groupAmong(groups: GroupRow[], id: number): GroupRow {
  const group = groups.find((one) => one.id === id);
  if (!group) throw notFound(`Group ${id}`);
  return group;
}

/** The group's id, then its parent's, and so on to the top. */
export function lineOf(groups: GroupRow[], id: number): number[] {
  const line = new Set([id]);
  for (const one of line) line.add(groupAmong(groups, one).parent_id ?? one);
  return [...line];
}

async function describerOf(tx: AccountTx, groups: GroupRow[], wanted: GroupRow[]) {
  const parents = new Set(groups.map((group) => group.parent_id));
  // From the people who are here now: those who have left keep their memberships, and outnumber them in time.
  // The array hides their number, which the planner overrates so far that it would compile the query.
  const { rows } = await sql<{ group_id: number; count: number }>`
    select group_id, count(*)::integer
    from unnest(array(select id from profile where archived_at is null)) as present (id),
      lateral (select group_id from group_member where profile_id = present.id offset 0) own
    where group_id = any(${wanted.map(({ id }) => id)}::integer[])
    group by group_id
  `.execute(tx);
  const memberCounts = new Map(rows.map((row) => [row.group_id, row.count]));

  return async (group: GroupRow): Promise<Group> => {
    const countAll = () => countProfiles(tx, sql`archived_at is null and ${isInGroups(groups, [group.id])}`);
    const own = isBuiltIn(group) ? await countAll() : (memberCounts.get(group.id) ?? 0);
    return {
      Id: group.id,
      Name: group.name,
      Description: group.description,
      GroupType: group.group_type,
      ParentGroupID: group.parent_id,
      IsReadonly: isReadonly(group),
      ProfileCount: own,
      SubGroupProfileCount: parents.has(group.id) ? (await countAll()) - own : 0,
      CaremergeCategoryId: group.category_id,
      ProgramLevelId: group.program_level_id,
      ServiceLevelId: group.service_level_id,
      Version: group.version,
    };
  };
}

export async function describeGroups(tx: AccountTx, { page, perpage }: { page?: number; perpage: number }) {
  const groups = await readGroups(tx);
  const wanted = page ? groups.slice((page - 1) * perpage, page * perpage) : groups;
  const describe = await describerOf(tx, groups, wanted);
  const described: Group[] = [];
  for (const group of wanted) described.push(await describe(group));
  return described;
}

export async function describeGroup(tx: AccountTx, id: number): Promise<Group> {
  const groups = await readGroups(tx);
  const group = groupAmong(groups, id);
  return (await describerOf(tx, groups, [group]))(group);
}

/** Archived members are listed too, so that a PUT of this answer leaves them their place for a restore. */
export async function readMembers(tx: AccountTx, id: number): Promise<GroupMembers> {
  const groups = await readGroups(tx);
  const group = groupAmong(groups, id);
  const members = isBuiltIn(group)
    ? sql`select id from profile where archived_at is null and ${isInGroups(groups, [id])}`
    : sql`select profile_id as id from group_member where group_id = ${id}`;
  const { rows } = await sql<{ id: string }>`${members} order by id`.execute(tx);
  return {
    CustomerProfileIds: rows.map((row) => row.id),
    GroupIds: groups.filter((one) => one.parent_id === id).map((one) => one.id),
    Version: group.version,
  };
}
