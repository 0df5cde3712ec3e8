import type { GroupMembers, GroupMembersInput } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { notFound } from '../../../core/http/refusal';
import { type AuditActor, recordAudit } from '../../audit';
import { assertRecipientsExist } from '../contacts';
import { addMembers, isBuiltIn, raiseGroupVersions, readGroups } from '../groups';
import { lockRoster } from '../lock-roster';
import { raiseVersions } from '../stored-profile';
import { assertEditable, moveGroups, openForChange } from './edit-group';
import { readMembers } from './read-groups';
import type { AccountTx } from '../tables';

type Mode = 'add' | 'replace';

function without<Item>(items: readonly Item[], others: readonly Item[]): Item[] {
  const excluded = new Set(others);
  return [...new Set(items)].filter((item) => !excluded.has(item));
}

/** Answers what changed, for the audit log: nothing, where nothing did. */
export async function writeMembers(tx: AccountTx, id: number, input: GroupMembersInput, mode: Mode) {
  const current = await readMembers(tx, id);
  const profileIds = input.CustomerProfileIds ?? current.CustomerProfileIds;
  const groupIds = input.GroupIds ?? current.GroupIds;
  const added = without(profileIds, current.CustomerProfileIds);
  const removed = mode === 'replace' ? without(current.CustomerProfileIds, profileIds) : [];

  await assertRecipientsExist(tx, { groupIds: [], profileIds: added });
  const memberships = added.map((profileId) => ({ groupId: id, profileId }));
  await addMembers(tx, memberships);
  if (removed.length > 0) {
    await sql`delete from group_member where group_id = ${id} and profile_id = any(${removed})`.execute(tx);
    await raiseGroupVersions(tx, [id]);
  }
  // A profile form that is open holds the old groups, and its save would undo this.
  await raiseVersions(tx, [...added, ...removed]);

  const leaving = mode === 'replace' ? without(current.GroupIds, groupIds) : [];
  const subGroupsRemoved = await moveGroups(tx, leaving, null, 'GroupIds');
  const subGroupsAdded = await moveGroups(tx, groupIds, id, 'GroupIds');
  return {
    ...(added.length > 0 && { profilesAdded: added.length }),
    ...(removed.length > 0 && { profilesRemoved: removed.length }),
    ...(subGroupsAdded.length > 0 && { subGroupsAdded }),
    ...(subGroupsRemoved.length > 0 && { subGroupsRemoved }),
  };
}

export async function changeMembers(
  tx: AccountTx,
  actor: AuditActor,
  id: number,
  input: GroupMembersInput,
  mode: Mode,
): Promise<GroupMembers> {
  const { name } = await openForChange(tx, id, input.Version);
  const changes = await writeMembers(tx, id, input, mode);
  const details = { name, ...changes };
  if (Object.keys(changes).length > 0)
    await recordAudit(tx, actor, { action: 'group.membersChanged', subject: id, details });
  return readMembers(tx, id);
}

export async function removeMember(tx: AccountTx, actor: AuditActor, id: number, memberId: string) {
  await lockRoster(tx);
  const { CustomerProfileIds, GroupIds } = await readMembers(tx, id);
  const isProfile = CustomerProfileIds.includes(memberId);
  if (!isProfile && !GroupIds.map(String).includes(memberId)) throw notFound('The member');
  const rest = isProfile
    ? { CustomerProfileIds: without(CustomerProfileIds, [memberId]) }
    : { GroupIds: without(GroupIds, [Number(memberId)]) };
  await changeMembers(tx, actor, id, rest, 'replace');
}

/**
 * Membership from the profile's side. Built-in groups follow from the type, so naming one changes nothing. The
 * partner's groups cannot be joined, and are not left by being left out.
 */
export async function setGroupsOfProfile(tx: AccountTx, profileId: string, groupIds: number[]) {
  await assertRecipientsExist(tx, { groupIds, profileIds: [] });
  const groups = (await readGroups(tx)).filter((group) => !isBuiltIn(group));
  const rows = await tx
    .selectFrom('group_member')
    .select('group_id')
    .where('profile_id', '=', profileId)
    .execute();
  const current = rows.map((row) => row.group_id);
  const joined = groups.filter(({ id }) => groupIds.includes(id) && !current.includes(id));
  const left = groups
    .filter(({ id, is_readonly }) => current.includes(id) && !groupIds.includes(id) && !is_readonly)
    .map(({ id }) => id);

  for (const group of joined) assertEditable(group, 'Groups');
  const memberships = joined.map(({ id }) => ({ groupId: id, profileId }));
  await addMembers(tx, memberships);
  if (left.length === 0) return;
  await tx
    .deleteFrom('group_member')
    .where('profile_id', '=', profileId)
    .where('group_id', 'in', left)
    .execute();
  await raiseGroupVersions(tx, left);
}
