import type { Profile, Reach, RelatedProfile } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { notFound } from '../../core/http/refusal';
import { readCustomFieldNames } from './custom-values';
import { selectRoster } from './off-roster';
import type { ProfileRow } from './profile-row';
import { readReach } from './reach';
import { readLinks } from './relationships';
import { toStoredProfile } from './stored-profile';
import type { AccountTx } from './tables';

export function readProfileRows(tx: AccountTx, ids: string[]): Promise<ProfileRow[]> {
  return selectRoster(tx)
    .selectAll()
    .where(sql<boolean>`id = any(${ids})`)
    .execute();
}

export async function readProfileRow(tx: AccountTx, id: string): Promise<ProfileRow> {
  const [row] = await readProfileRows(tx, [id]);
  if (!row) throw notFound('The profile');
  return row;
}

/** This very person, on the roster or off it. */
export const findPersonRow = (tx: AccountTx, id: string): Promise<ProfileRow | undefined> =>
  tx.selectFrom('profile').selectAll().where('id', '=', id).executeTakeFirst();

export async function readPersonRow(tx: AccountTx, id: string): Promise<ProfileRow> {
  const row = await findPersonRow(tx, id);
  if (!row) throw notFound('The profile');
  return row;
}

export const describeProfile = async (tx: AccountTx, row: ProfileRow) =>
  (await describeProfiles(tx, [row]))[0] as Profile;

export const readProfile = async (tx: AccountTx, id: string) =>
  describeProfile(tx, await readProfileRow(tx, id));

/** The rows as the API answers them, with their groups and relatives. */
export async function describeProfiles(tx: AccountTx, rows: ProfileRow[]): Promise<Profile[]> {
  const reachOf = await readReach(tx, rows);
  const { byName: named } = await readCustomFieldNames(tx);
  const profiles = new Map(
    rows.map((row) => [row.id, describe(row, reachOf(row), named(row.custom_fields))]),
  );
  const ids = [...profiles.keys()];
  const memberships = await tx
    .selectFrom('group_member')
    .selectAll()
    .where(sql<boolean>`profile_id = any(${ids})`)
    .orderBy('group_id')
    .execute();
  for (const { profile_id, group_id } of memberships) profiles.get(profile_id)?.Groups.push(group_id);

  const links = await readLinks(tx, ids);
  const others = links.flatMap((link) => [link.first_id, link.second_id]).filter((id) => !profiles.has(id));
  const everyone = new Map([...rows, ...(await readProfileRows(tx, others))].map((row) => [row.id, row]));
  const relate = (id: string, relativeId: string, Relationship: string) => {
    const relative = everyone.get(relativeId);
    if (!relative) return;
    profiles.get(id)?.RelatedProfiles.push({
      ProfileId: relativeId,
      Relationship,
      FirstName: relative.first_name,
      LastName: relative.last_name,
      UserType: relative.user_type,
      IsArchived: relative.archived_at !== null,
    });
  };
  for (const { first_id, second_id, name } of links) {
    relate(first_id, second_id, name);
    relate(second_id, first_id, name);
  }
  for (const profile of profiles.values()) profile.RelatedProfiles.sort(byName);
  return [...profiles.values()];
}

const { compare } = new Intl.Collator('en');
const byName = (one: RelatedProfile, other: RelatedProfile) =>
  compare(one.LastName, other.LastName) || compare(one.FirstName, other.FirstName);

function describe(row: ProfileRow, reach: Reach, CustomFields: Profile['CustomFields']): Profile {
  return {
    CustomerProfileID: row.id,
    ...toStoredProfile(row).values,
    Mobile: row.mobile_phone,
    ProfileNumber: row.mobile_phone,
    Room: row.room,
    SmsEnabled: row.sms_opt_in && row.mobile_phone !== '' && !reach.StoppedAt && !reach.MayHaveOptedOut,
    CustomFields,
    CaremergeUserId: row.partner_user_id,
    ArchiveReason: row.archive_reason,
    ArchivedAt: row.archived_at?.toISOString() ?? null,
    Reach: reach,
    Groups: [],
    RelatedProfiles: [],
    Version: row.version,
  };
}
