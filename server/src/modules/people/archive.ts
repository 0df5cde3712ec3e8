import type { ArchiveReason, RelatedProfile } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { type AccountTx, withPatientsVisible } from '../../core/database/database';
import { badRequest } from '../../core/http/refusal';
import { type AuditActor, recordAudits } from '../audit';
import { readProfile } from './read-profiles';
import { lockRoster } from './lock-roster';

type DeathListener = (tx: AccountTx, actor: AuditActor, ids: string[], isDeceased: boolean) => Promise<void>;
const deathListeners: DeathListener[] = [];

/** A later module hears of each death, and of each that is taken back, with the roster locked and patients visible. */
export const registerDeathListener = (listener: DeathListener) => void deathListeners.push(listener);

type FamilyLink = Omit<RelatedProfile, 'IsArchived'> & {
  reason: ArchiveReason | null;
  residentId: string;
  isResidentActive: boolean;
};

/** Their links between a resident and a profile of the type Family. A relative who is a resident or on the staff is here in her own right. */
async function readFamilyLinks(tx: AccountTx, ids: string[]): Promise<FamilyLink[]> {
  // `offset 0` keeps each look-up on its index while the tables have no statistics.
  const { rows } = await sql<FamilyLink>`
    select relative.id as "ProfileId", relative.first_name as "FirstName", relative.last_name as "LastName",
      relative.user_type as "UserType", link.name as "Relationship", relative.archive_reason as reason,
      resident.id as "residentId", resident.archived_at is null as "isResidentActive"
    from unnest(${ids}::text[]) given (id)
    cross join lateral (select * from relationship where given.id in (first_id, second_id) offset 0) link
    cross join lateral (values (first_id, second_id), (second_id, first_id)) side (resident_id, relative_id)
    cross join lateral (select * from profile where id = resident_id offset 0) resident
    cross join lateral (select * from profile where id = relative_id offset 0) relative
    where resident.user_type = 'Member' and relative.user_type = 'Family'
    order by relative.last_name_folded, relative.first_name_folded
  `.execute(tx);
  return rows;
}

/** Those of these relatives who are active, and whose residents are all archived or leaving. */
export async function withoutActiveResident(tx: AccountTx, ids: string[], leaving = new Set<string>()) {
  const links = await readFamilyLinks(tx, ids);
  const left = new Set(links.filter(({ reason }) => !reason).map(({ ProfileId }) => ProfileId));
  for (const link of links)
    if (link.isResidentActive && !leaving.has(link.residentId)) left.delete(link.ProfileId);
  return ids.filter((id) => left.has(id));
}

/** The relatives who have no active resident but these. */
export async function dependentRelatives(tx: AccountTx, ids: string[]): Promise<RelatedProfile[]> {
  const leaving = new Set(ids);
  const links = (await readFamilyLinks(tx, ids)).filter(({ ProfileId }) => !leaving.has(ProfileId));
  const relatives = new Map(
    links.map(({ reason, residentId, isResidentActive, ...one }) => [
      one.ProfileId,
      { ...one, IsArchived: false },
    ]),
  );
  const dependent = await withoutActiveResident(tx, [...relatives.keys()], leaving);
  return dependent.flatMap((id) => relatives.get(id) ?? []);
}

/**
 * The one writer of `archive_reason`, and so the one place where a death is recorded or taken back. With no reason it
 * restores: whoever was recorded as deceased is again what they were before, which may be moved out. No other reason
 * replaces a death. Resolves with the ids of those who were active until now, or with no reason of those restored.
 */
export async function setArchived(
  tx: AccountTx,
  actor: AuditActor,
  ids: string[],
  reason: ArchiveReason | null,
): Promise<string[]> {
  await lockRoster(tx);
  const values = !reason
    ? sql`was.reason_before_death, was.archived_before_death, null, null`
    : reason === 'Deceased'
      ? sql`${reason}, ${tx.now}, was.archive_reason, was.archived_at`
      : sql`${reason}, ${tx.now}, null, null`;
  const { rows } = await sql<{ id: string; name: string | null; before: ArchiveReason | null }>`
    update profile set version = was.version + 1,
      (archive_reason, archived_at, reason_before_death, archived_before_death) = (${values})
    from profile was
    where was.id = profile.id and was.id = any(${ids}) and was.archive_reason is distinct from ${reason}
      and (${!reason} or was.archive_reason is distinct from 'Deceased')
    returning was.id, was.archive_reason as before,
      case when was.is_on_roster then was.first_name || ' ' || was.last_name end as name
  `.execute(tx);
  const action = reason ? 'profile.archived' : 'profile.restored';
  // Who is off the roster is follow-up's, whose own entries hold no name.
  const entries = rows.flatMap(({ id, name }) =>
    name ? { action, subject: id, details: { name, ...(reason && { reason }) } } : [],
  );
  await recordAudits(tx, actor, entries);
  const changed = rows.filter(({ before }) => [before, reason].includes('Deceased')).map(({ id }) => id);
  for (const listener of changed.length > 0 ? deathListeners : [])
    await withPatientsVisible(tx, () => listener(tx, actor, changed, reason === 'Deceased'));
  return rows.filter(({ before }) => !before || !reason).map(({ id }) => id);
}

/** Archives the chosen ones of these residents' dependent relatives. Where nobody was asked, it takes all, as the offer does. */
export async function archiveRelatives(
  tx: AccountTx,
  actor: AuditActor,
  residentIds: string[],
  chosen?: string[],
): Promise<void> {
  if (residentIds.length === 0 || chosen?.length === 0) return;
  const dependent = new Set((await dependentRelatives(tx, residentIds)).map(({ ProfileId }) => ProfileId));
  if (chosen?.some((id) => !dependent.has(id)))
    throw badRequest('Only relatives who have no other active resident can be archived too.', 'RelativeIds');
  await setArchived(tx, actor, chosen ?? [...dependent], 'WithResident');
}

/** For a death that a screen or a file tells of, on the roster or off it. Telling of it again changes nothing. */
export async function recordDeath(tx: AccountTx, actor: AuditActor, id: string, relativeIds?: string[]) {
  const newlyArchived = await setArchived(tx, actor, [id], 'Deceased');
  await archiveRelatives(tx, actor, relativeIds ? [id] : newlyArchived, relativeIds);
}

export async function archive(
  tx: AccountTx,
  actor: AuditActor,
  id: string,
  { Reason, RelativeIds }: { Reason: ArchiveReason; RelativeIds: string[] },
): Promise<void> {
  await lockRoster(tx);
  if ((await readProfile(tx, id)).ArchiveReason === 'Deceased' && Reason !== 'Deceased')
    throw badRequest(
      'This person is recorded as deceased. If that is a mistake, restore them first.',
      'Reason',
    );
  await setArchived(tx, actor, [id], Reason);
  await archiveRelatives(tx, actor, [id], RelativeIds);
}

/** Takes a death back, or else a move-out. The relatives who were archived along come back once their resident has. */
export async function restore(tx: AccountTx, actor: AuditActor, id: string): Promise<void> {
  if ((await setArchived(tx, actor, [id], null)).length === 0) return;
  const along = (await readFamilyLinks(tx, [id])).filter(
    (link) => link.residentId === id && link.isResidentActive && link.reason === 'WithResident',
  );
  const relativeIds = along.map(({ ProfileId }) => ProfileId);
  await setArchived(tx, actor, relativeIds, null);
}
