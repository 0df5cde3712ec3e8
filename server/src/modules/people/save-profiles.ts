import { randomUUID } from 'node:crypto';
import {
  OPT_INS,
  type Profile,
  PROFILE_FIELDS,
  ProfileInput,
  type Relationship,
} from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import * as v from 'valibot';
import { badRequest, conflict } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import type { Origin } from './consent';
import { assertRecipientsExist } from './contacts';
import { type CustomFieldNames, readCustomFieldNames } from './custom-values';
import { withoutForeignFields } from './fields-of-type';
import { setGroupsOfProfile } from './groups/members';
import {
  describeProfile,
  describeProfiles,
  readPersonRow,
  readProfile,
  readProfileRows,
} from './read-profiles';
import { type Link, linkBetween, pairKey, replaceLinks, writeLinks } from './relationships';
import { lockRoster } from './lock-roster';
import {
  raiseVersions,
  type StoredProfile,
  toStoredProfile,
  writePeople,
  writeProfiles,
} from './stored-profile';
import type { AccountTx } from './tables';

const nameOf = ({ values }: StoredProfile) => `${values.FirstName} ${values.LastName}`;

const auditByName = (tx: AccountTx, actor: AuditActor, action: string, profile: StoredProfile) =>
  recordAudit(tx, actor, { action, subject: profile.id, details: { name: nameOf(profile) } });

function toProfile(
  id: string,
  input: ProfileInput,
  names: CustomFieldNames,
  before?: StoredProfile,
): StoredProfile {
  const { CustomerProfileID, Groups, RelatedProfiles, CustomFields, Version, ...details } = input;
  const values = withoutForeignFields({
    ...details,
    ExternalId: details.ExternalId ?? before?.values.ExternalId ?? '',
  });
  const optedOut = OPT_INS.filter(
    (optIn) => !values[optIn] && (before?.values[optIn] || before?.optedOut.includes(optIn)),
  );
  return {
    id,
    values,
    optedOut,
    customValues: CustomFields ? names.byId(CustomFields) : (before?.customValues ?? {}),
  };
}

const byStaff = ({ userName }: AuditActor): Origin => ({ source: 'Staff', by: userName });

export async function addProfiles(
  tx: AccountTx,
  actor: AuditActor,
  inputs: ProfileInput[],
  origin = byStaff(actor),
): Promise<Profile[]> {
  await lockRoster(tx);
  const names = await readCustomFieldNames(tx);
  const added = inputs.map((input) => ({
    input,
    profile: toProfile(input.CustomerProfileID || randomUUID(), input, names),
  }));
  const ids = added.map(({ profile }) => profile.id);
  const taken = ids.find((id, at) => ids.indexOf(id) < at) ?? (await readProfileRows(tx, ids))[0]?.id;
  if (taken) throw conflict(`A profile with the id ${taken} exists already.`);

  for (const { profile } of added) {
    await assertExternalIdIsFree(tx, profile);
    await writeProfiles(tx, [profile], origin);
    await auditByName(tx, actor, 'profile.created', profile);
  }
  for (const { profile, input } of added)
    if (input.Groups) await setGroupsOfProfile(tx, profile.id, input.Groups);
  // The profiles may name each other, so none of them takes away a link that another one made.
  const links = new Map<string, Link>();
  for (const { profile, input } of added) {
    for (const link of await linksOf(tx, profile.id, input.RelatedProfiles ?? []))
      links.set(pairKey(link), link);
  }
  await writeLinks(tx, [...links.values()]);
  const relatives = [...links.values()].flatMap((link) => [link.first_id, link.second_id]);
  const earlierRelatives = relatives.filter((id) => !ids.includes(id));
  await raiseVersions(tx, earlierRelatives);

  const rows = await readProfileRows(tx, ids);
  rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  return describeProfiles(tx, rows);
}

/** Each of these would show the person to those who work with the roster. */
function assertStaysOffRoster(input: ProfileInput): void {
  const field = (['Groups', 'RelatedProfiles', 'ExternalId'] as const).find((one) => input[one]?.length);
  if (field)
    throw badRequest(
      'This person is not on the roster, so they can have no groups, relatives or External ID.',
      field,
    );
}

export async function changeProfile(
  tx: AccountTx,
  actor: AuditActor,
  id: string,
  input: ProfileInput,
): Promise<Profile> {
  await lockRoster(tx);
  const row = await readPersonRow(tx, id);
  const current = await describeProfile(tx, row);
  if (input.Version != null && input.Version !== current.Version) {
    throw conflict('Someone else changed this profile after you opened it.', { Current: current });
  }
  if (!row.is_on_roster) assertStaysOffRoster(input);
  const before = toStoredProfile(row);
  const profile = toProfile(id, input, await readCustomFieldNames(tx), before);
  await assertExternalIdIsFree(tx, profile);
  await writePeople(tx, [profile], byStaff(actor));
  if (input.Groups) await setGroupsOfProfile(tx, id, input.Groups);
  if (input.RelatedProfiles) {
    await raiseVersions(tx, await replaceLinks(tx, id, await linksOf(tx, id, input.RelatedProfiles)));
  }

  const saved = await describeProfile(tx, await readPersonRow(tx, id));
  const changed = [...PROFILE_FIELDS, ...(['Groups', 'RelatedProfiles', 'CustomFields'] as const)].filter(
    (field) => JSON.stringify(saved[field]) !== JSON.stringify(current[field]),
  );
  await recordAudit(tx, actor, {
    action: 'profile.updated',
    subject: id,
    details: { ...(row.is_on_roster && { name: nameOf(profile) }), changed },
  });
  return saved;
}

async function assertExternalIdIsFree(tx: AccountTx, { id, values }: StoredProfile): Promise<void> {
  if (!values.ExternalId) return;
  const owner = await tx
    .selectFrom('profile')
    .select(['first_name', 'last_name'])
    .where(
      sql<boolean>`lower(external_id) = lower(${values.ExternalId}) and external_id <> '' and id <> ${id}`,
    )
    .executeTakeFirst();
  if (owner)
    throw badRequest(
      `External ID ${values.ExternalId} belongs to ${owner.first_name} ${owner.last_name}.`,
      'ExternalId',
    );
}

async function linksOf(tx: AccountTx, id: string, related: Relationship[]): Promise<Link[]> {
  const profileIds = related.map(({ ProfileId }) => ProfileId);
  if (profileIds.includes(id)) throw badRequest('A profile cannot be related to itself.', 'RelatedProfiles');
  if (profileIds.length > 0) await assertRecipientsExist(tx, { groupIds: [], profileIds });
  return related.map(({ ProfileId, Relationship }) => linkBetween(id, ProfileId, Relationship));
}

/** Changes a part of a profile by the rules of a whole save. */
export async function changePart(
  tx: AccountTx,
  actor: AuditActor,
  id: string,
  partOf: (current: Profile) => Partial<ProfileInput>,
): Promise<Profile> {
  await lockRoster(tx);
  const current = await readProfile(tx, id);
  return changeProfile(tx, actor, id, { ...v.parse(ProfileInput, current), ...partOf(current) });
}

/** Opts out of e-mail everyone at an address, as their own choice, which no import reverses. */
export async function unsubscribe(tx: AccountTx, address: string): Promise<void> {
  await lockRoster(tx);
  const rows = await tx
    .selectFrom('profile')
    .selectAll()
    .where(sql<boolean>`lower(email) = lower(${address}) and not 'EmailOptIn' = any(opted_out)`)
    .execute();
  const profiles = rows.map(toStoredProfile).map((profile) => ({
    ...profile,
    values: { ...profile.values, EmailOptIn: false },
    optedOut: [...profile.optedOut, 'EmailOptIn' as const],
  }));
  await writePeople(tx, profiles, { source: 'Unsubscribe', by: address });
  for (const { id } of profiles)
    await recordAudit(tx, { userName: address }, { action: 'profile.unsubscribed', subject: id });
}
