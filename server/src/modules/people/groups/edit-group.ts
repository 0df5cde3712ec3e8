import { badRequest, conflict } from '../../../core/http/refusal';
import { type GroupRow, isBuiltIn, isReadonly, raiseGroupVersions, readGroups } from '../groups';
import { lockRoster } from '../lock-roster';
import { groupsByCategory } from './categories';
import { describeGroup, groupAmong, lineOf } from './read-groups';
import type { AccountTx } from '../tables';

export function assertEditable(group: GroupRow, field?: string): void {
  if (!isReadonly(group)) return;
  const why = isBuiltIn(group) ? 'it is built in' : 'the partner keeps it up to date';
  throw badRequest(`The group ${group.name} is read-only, since ${why}.`, field);
}

/** The first step of every change to a group. */
export async function openForChange(tx: AccountTx, id: number, version?: number | null): Promise<GroupRow> {
  await lockRoster(tx);
  const group = groupAmong(await readGroups(tx), id);
  assertEditable(group);
  if (version != null && version !== group.version) {
    throw conflict('Someone else changed this group after you opened it.', {
      Current: await describeGroup(tx, id),
    });
  }
  return group;
}

/** Puts groups under a parent, or at the top. Answers the names of those that moved. */
export async function moveGroups(
  tx: AccountTx,
  ids: readonly number[],
  parentId: number | null,
  field: 'ParentGroupID' | 'GroupIds',
): Promise<string[]> {
  if (ids.length === 0) return [];
  const groups = await readGroups(tx);
  const moved = [...new Set(ids)]
    .map((id) => groupAmong(groups, id))
    .filter((one) => one.parent_id !== parentId);
  if (moved.length === 0) return [];
  for (const group of moved) assertEditable(group, field);

  if (parentId !== null) {
    const parent = groupAmong(groups, parentId);
    assertEditable(parent, field);
    if (await groupsByCategory(tx))
      throw badRequest('This account groups by categories, so it has no sub-groups.', field);
    const line = lineOf(groups, parentId);
    const above = moved.find(({ id }) => line.includes(id));
    if (above)
      throw badRequest(
        `${above.name} cannot be a sub-group of itself or of one of its own sub-groups.`,
        field,
      );
  }

  const movedIds = moved.map(({ id }) => id);
  await tx.updateTable('profile_group').set({ parent_id: parentId }).where('id', 'in', movedIds).execute();
  await raiseGroupVersions(tx, [...movedIds, parentId, ...moved.map((one) => one.parent_id)]);
  return moved.map(({ name }) => name);
}
