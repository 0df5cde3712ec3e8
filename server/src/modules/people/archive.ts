import type { ArchiveReason, Profile, RelatedProfile } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { type AuditActor, recordAudit } from '../audit';
import { describeProfiles, readProfile, readProfileRows } from './read-profiles';
import { lockRoster } from './stored-profile';

async function relativesOf(tx: AccountTx, { UserType, RelatedProfiles }: Profile): Promise<Profile[]> {
  const family = RelatedProfiles.filter(
    (relative) => UserType === 'Member' && relative.UserType === 'Family',
  );
  return describeProfiles(
    tx,
    await readProfileRows(
      tx,
      family.map(({ ProfileId }) => ProfileId),
    ),
  );
}

/** The relatives for whom this is the only active resident. */
export async function dependentRelatives(tx: AccountTx, id: string): Promise<RelatedProfile[]> {
  const profile = await readProfile(tx, id);
  const isAnotherResident = (one: RelatedProfile) =>
    one.UserType === 'Member' && !one.IsArchived && one.ProfileId !== id;
  const dependent = (await relativesOf(tx, profile))
    .filter((relative) => !relative.ArchiveReason && !relative.RelatedProfiles.some(isAnotherResident))
    .map(({ CustomerProfileID }) => CustomerProfileID);
  return profile.RelatedProfiles.filter(({ ProfileId }) => dependent.includes(ProfileId));
}

/** Those of these relatives whose residents are all archived. */
export async function withoutActiveResident(tx: AccountTx, ids: string[]): Promise<string[]> {
  const profiles = await describeProfiles(tx, await readProfileRows(tx, ids));
  return profiles.flatMap(({ CustomerProfileID, UserType, ArchiveReason, RelatedProfiles }) => {
    const residents = RelatedProfiles.filter((one) => one.UserType === 'Member');
    const isLeft = residents.length > 0 && residents.every((one) => one.IsArchived);
    return UserType === 'Family' && !ArchiveReason && isLeft ? [CustomerProfileID] : [];
  });
}

/** Archives the profiles, or with no reason restores them. */
export async function setArchived(
  tx: AccountTx,
  actor: AuditActor,
  ids: string[],
  reason: ArchiveReason | null,
) {
  const { rows } = await sql<{ id: string; name: string }>`
    update profile
    set archive_reason = ${reason}, archived_at = ${reason && tx.now}, version = version + 1
    where id = any(${ids}) and archive_reason is distinct from ${reason}
    returning id, first_name || ' ' || last_name as name
  `.execute(tx);
  for (const { id, name } of rows) {
    const action = reason ? 'profile.archived' : 'profile.restored';
    await recordAudit(tx, actor, { action, subject: id, details: { name, ...(reason && { reason }) } });
  }
}

export async function archive(
  tx: AccountTx,
  actor: AuditActor,
  id: string,
  { Reason, RelativeIds }: { Reason: ArchiveReason; RelativeIds: string[] },
): Promise<Profile> {
  await lockRoster(tx);
  const dependent = (await dependentRelatives(tx, id)).map(({ ProfileId }) => ProfileId);
  if (RelativeIds.some((relative) => !dependent.includes(relative)))
    throw badRequest(
      'Only relatives who have no other active resident can be archived with this one.',
      'RelativeIds',
    );
  await setArchived(tx, actor, [id], Reason);
  await setArchived(tx, actor, RelativeIds, 'WithResident');
  return readProfile(tx, id);
}

export async function restore(tx: AccountTx, actor: AuditActor, id: string): Promise<Profile> {
  await lockRoster(tx);
  const profile = await readProfile(tx, id);
  const along = (await relativesOf(tx, profile)).filter(
    ({ ArchiveReason }) => profile.ArchiveReason && ArchiveReason === 'WithResident',
  );
  await setArchived(tx, actor, [id, ...along.map(({ CustomerProfileID }) => CustomerProfileID)], null);
  return readProfile(tx, id);
}
