import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { LINKED, profileWith, type Recipients } from './contacts';
import { isInGroups, readGroups, withSubGroups } from './groups';

/** One reason why somebody is among a send's recipients: they are in a group, or a relative of a resident who was named or is in one. */
interface Reason {
  groupId?: number;
  residentId?: string;
}

/** It holds while any of its reasons does. Somebody who was named has none, and needs none. */
export type Inclusion = Reason[];

/** Which of these people each of these groups holds now. A group that has been deleted has no entry. */
async function readMembers(tx: AccountTx, groupIds: readonly number[], ids: string[]) {
  const groups = groupIds.length > 0 ? await readGroups(tx) : [];
  const wanted = groups.filter(({ id }) => groupIds.includes(id));
  const members = new Map(wanted.map(({ id }) => [id, new Set<string>()]));
  if (wanted.length === 0) return members;
  const held = wanted.map(
    ({ id }) => sql`case when ${isInGroups(groups, [id], { looksUp: true })} then ${sql.lit(id)} end`,
  );
  const { rows } = await sql<{ id: string; group_ids: number[] }>`
    select profile.id, array_remove(array[${sql.join(held)}], null) as group_ids from unnest(${[...new Set(ids)]}::text[]) wanted (id)
    cross join lateral ${profileWith(sql`wanted.id`)}`.execute(tx);
  for (const { id, group_ids } of rows) for (const groupId of group_ids) members.get(groupId)?.add(id);
  return members;
}

/** Those to whom these people are linked who are residents, and still here. */
async function readResidents(tx: AccountTx, ids: string[]) {
  if (ids.length === 0) return [];
  const { rows } = await sql<{ residentId: string; id: string }>`
    select resident.id as "residentId", profile.id from unnest(${ids}::text[]) profile (id)
    cross join lateral ${LINKED} link
    cross join lateral (select * from profile where id = link.id offset 0) resident
    where user_type = 'Member' and archived_at is null`.execute(tx);
  return rows;
}

/** Why each of these people is among the recipients, by their id. */
export async function whyIncluded(tx: AccountTx, recipients: Recipients, ids: string[]) {
  const named = new Set(recipients.profileIds);
  // A sub-group is a reason of its own, so that deleting it takes nobody out either.
  const groupIds = withSubGroups(await readGroups(tx), recipients.groupIds).map(({ id }) => id);
  const links = recipients.includesFamilies ? await readResidents(tx, ids) : [];
  const members = [
    ...(await readMembers(tx, groupIds, [...ids, ...links.map(({ residentId }) => residentId)])),
  ];
  const groupsOf = (id: string) => members.flatMap(([groupId, held]) => (held.has(id) ? { groupId } : []));
  const inclusions = new Map(
    ids.filter((id) => !named.has(id)).map((id): [string, Inclusion] => [id, groupsOf(id)]),
  );
  for (const { id, residentId } of links) {
    const through = named.has(residentId) ? [{}] : groupsOf(residentId);
    inclusions.get(id)?.push(...through.map((reason) => ({ ...reason, residentId })));
  }
  return inclusions;
}

type Included = { profile_id: string; inclusion: Inclusion | null };

/**
 * Resolves with a function that tells why one of these people is no longer a recipient, if that is so. Deleting a group
 * takes nobody out of a send, since staff tidy away a group that was made for one message.
 */
export async function whyNoLongerIncluded(tx: AccountTx, people: Included[]) {
  const reasons = people.flatMap(({ inclusion }) => inclusion ?? []);
  const residentIds = [...new Set(reasons.flatMap(({ residentId }) => residentId ?? []))];
  const groupIds = [...new Set(reasons.flatMap(({ groupId }) => groupId ?? []))];
  const members = await readMembers(tx, groupIds, [...residentIds, ...people.map((one) => one.profile_id)]);
  const relatives = people.filter(({ inclusion }) => inclusion?.some(({ residentId }) => residentId));
  const links = new Set(
    (
      await readResidents(
        tx,
        relatives.map((one) => one.profile_id),
      )
    ).map(({ id, residentId }) => `${id} ${residentId}`),
  );

  return ({ profile_id: id, inclusion }: Included): string | undefined => {
    const holds = ({ groupId = 0, residentId }: Reason) =>
      (!residentId || links.has(`${id} ${residentId}`)) &&
      (members.get(groupId)?.has(residentId ?? id) ?? true);
    if (!inclusion?.length || inclusion.some(holds)) return undefined;
    return inclusion.some(({ residentId }) => residentId)
      ? 'They were included through a resident who is no longer a recipient, or no longer linked to them'
      : 'They were taken out of the group before it left';
  };
}
