import { type Group, GROUP_TYPE, type GroupInput } from '@hearthline/shared-api/people';
import { badRequest } from '../../../core/http/refusal';
import { type AuditActor, type AuditEntry, recordAudit } from '../../audit';
import { foldText } from '../../../core/fold-text';
import { type GroupRow, raiseGroupVersions, readGroups } from '../groups';
import { lockRoster } from '../lock-roster';
import { assertCategoryExists } from './categories';
import { moveGroups, openForChange } from './edit-group';
import { writeMembers } from './members';
import { describeGroup } from './read-groups';
import type { AccountTx } from '../tables';

/** An import finds a group by its folded name, and a sender by its name alone, so no two may be alike. */
async function assertNameIsFree(tx: AccountTx, name: string, ownId?: number): Promise<void> {
  const keyOf = (text: string) => foldText(text) || text;
  const other = (await readGroups(tx)).find((one) => one.id !== ownId && keyOf(one.name) === keyOf(name));
  if (other) throw badRequest(`There is a group named ${other.name} already.`, 'Name');
}

function columnsOf({ Name, Description, GroupType }: GroupInput, defaultType: GroupRow['group_type']) {
  return { name: Name, description: Description, group_type: GroupType ?? defaultType };
}

async function writeCategory(tx: AccountTx, group: GroupRow, categoryId: number | null) {
  if (categoryId === group.category_id) return {};
  if (categoryId !== null) await assertCategoryExists(tx, categoryId);
  await tx.updateTable('profile_group').set({ category_id: categoryId }).where('id', '=', group.id).execute();
  return { category: { from: group.category_id, to: categoryId } };
}

/** The group's category, parent and members. Answers what changed. */
async function writeNested(tx: AccountTx, group: GroupRow, input: GroupInput) {
  const { CaremergeCategoryId, ParentGroupID } = input;
  const category =
    CaremergeCategoryId === undefined ? {} : await writeCategory(tx, group, CaremergeCategoryId || null);
  const parentId = ParentGroupID === undefined ? group.parent_id : ParentGroupID || null;
  const moved = await moveGroups(tx, [group.id], parentId, 'ParentGroupID');
  const groups = moved.length > 0 ? await readGroups(tx) : [];
  const [from, to] = [group.parent_id, parentId].map(
    (id) => groups.find((one) => one.id === id)?.name ?? null,
  );
  return {
    ...category,
    ...(moved.length > 0 && { parent: { from, to } }),
    ...(await writeMembers(tx, group.id, input, 'replace')),
  };
}

export async function addGroup(tx: AccountTx, actor: AuditActor, input: GroupInput): Promise<Group> {
  if (input.Id)
    throw badRequest(`A new group has no Id. To change this one, PUT /api/v2/groups/${input.Id}.`, 'Id');
  await lockRoster(tx);
  await assertNameIsFree(tx, input.Name);
  const group = await tx
    .insertInto('profile_group')
    .values(columnsOf(input, GROUP_TYPE.madeByStaff))
    .returningAll()
    .executeTakeFirstOrThrow();
  const details = { name: group.name, ...(await writeNested(tx, group, input)) };
  await recordAudit(tx, actor, { action: 'group.created', subject: group.id, details });
  return describeGroup(tx, group.id);
}

/** The last step of every change to a group's own fields. */
async function finishChange(tx: AccountTx, actor: AuditActor, id: number, details: AuditEntry['details']) {
  await raiseGroupVersions(tx, [id]);
  await recordAudit(tx, actor, { action: 'group.updated', subject: id, details });
  return describeGroup(tx, id);
}

export async function changeGroup(tx: AccountTx, actor: AuditActor, id: number, input: GroupInput) {
  const group = await openForChange(tx, id, input.Version);
  const isRenamed = input.Name !== group.name;
  if (isRenamed) await assertNameIsFree(tx, input.Name, id);
  await tx
    .updateTable('profile_group')
    .set(columnsOf(input, group.group_type))
    .where('id', '=', id)
    .execute();
  const name = isRenamed ? { from: group.name, to: input.Name } : group.name;
  return finishChange(tx, actor, id, { name, ...(await writeNested(tx, group, input)) });
}

export async function categorizeGroup(tx: AccountTx, actor: AuditActor, id: number, category: number | null) {
  const group = await openForChange(tx, id);
  const changes = await writeCategory(tx, group, category || null);
  return finishChange(tx, actor, id, { name: group.name, ...changes });
}
