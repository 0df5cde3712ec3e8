import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { checkPeriods, OPT_INS, ProfileDetails, type SyncedProfile } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import * as v from 'valibot';
import { badRequest } from '../../../core/http/refusal';
import type { AuditActor } from '../../audit';
import { archiveRelatives, setArchived, withoutActiveResident } from '../archive';
import { withoutForeignFields } from '../fields-of-type';
import { PersonIndex } from '../matching/person-index';
import { matchesAmong, surest } from '../matching/thresholds';
import { selectRoster } from '../off-roster';
import type { ProfileRow } from '../profile-row';
import { endsOf, type Link, linkBetween, pairKey, readLinks, writeLinks } from '../relationships';
import { raiseVersions, type StoredProfile, toStoredProfile, writeProfiles } from '../stored-profile';
import { clearHidden } from '../staging/clear-staged';
import type { AccountTx } from '../tables';

const Details = v.pipe(ProfileDetails, checkPeriods());

const refusalOf = ({ CaremergeUserId }: SyncedProfile, cause: string) =>
  badRequest(`Profile ${CaremergeUserId}: ${cause}`);

function detailsFrom(given: SyncedProfile, stored?: ProfileDetails): ProfileDetails {
  const aliased = {
    ...('Mobile' in given && { MobilePhone: given.Mobile }),
    ...('Room' in given && { RoomNumber: given.Room }),
  };
  const blank = { FirstName: '', LastName: '', UserType: '' };
  const checked = v.safeParse(Details, { ...blank, ...stored, ...aliased, ...given });
  if (!checked.success) throw refusalOf(given, checked.issues[0].message);
  return withoutForeignFields(checked.output);
}

/** Our id of each profile that the partner syncs, by the partner's. */
export async function readPartnerIds(tx: AccountTx): Promise<(partnerId: string) => string> {
  const linked = await tx
    .selectFrom('profile')
    .select(['id', 'partner_user_id'])
    .where('partner_user_id', 'is not', null)
    .execute();
  const ids = new Map(linked.map(({ id, partner_user_id }) => [partner_user_id, id]));
  return (partnerId) => {
    const id = ids.get(partnerId);
    if (!id) throw badRequest(`No profile has the CaremergeUserId ${partnerId}. Send it under Profiles.`);
    return id;
  };
}

async function addRelatives(tx: AccountTx, profiles: SyncedProfile[], idOf: (partnerId: string) => string) {
  const links = profiles.flatMap((given) =>
    (given.Relatives ?? []).map(({ CaremergeUserId, Relationship }) => {
      if (CaremergeUserId === given.CaremergeUserId)
        throw refusalOf(given, 'A profile cannot be related to itself.');
      return linkBetween(idOf(given.CaremergeUserId), idOf(CaremergeUserId), Relationship);
    }),
  );
  const firstIds = links.map(({ first_id }) => first_id);
  const names = new Map((await readLinks(tx, firstIds)).map((link) => [pairKey(link), link.name]));
  const wanted = new Map<string, Link>();
  for (const link of links) {
    const key = pairKey(link);
    if (link.name || !(wanted.has(key) || names.has(key))) wanted.set(key, link);
  }
  const changed = [...wanted.values()].filter((link) => names.get(pairKey(link)) !== link.name);
  await writeLinks(tx, changed);
  await raiseVersions(tx, changed.flatMap(endsOf));
}

/** It reverses no opt-out, and restores nobody: staff may know of a death before the partner does. */
export async function syncProfiles(tx: AccountTx, actor: AuditActor, profiles: SyncedProfile[]) {
  const rows = await selectRoster(tx).selectAll().execute();
  const linked = new Map(rows.map((row) => [row.partner_user_id, row]));
  const externalIds = new Map(rows.map((row) => [row.external_id.toLowerCase(), row.id]));
  const unlinked = await PersonIndex.of(
    rows.filter((row) => row.partner_user_id === null).map((row) => ({ ...toStoredProfile(row), row })),
  );
  const adopted = new Set<string>();
  const partnerIds = new Map<string, string>();
  const written: StoredProfile[] = [];
  const created: string[] = [];

  /** Someone who was on the roster before the partner first named them. */
  function adopt(given: SyncedProfile): ProfileRow | undefined {
    const values = detailsFrom(given);
    const candidates = unlinked.candidates(values).filter(({ id }) => !adopted.has(id));
    const [found, another] = surest(matchesAmong('partner', values, candidates));
    if (!found || another) return undefined;
    adopted.add(found.id);
    linked.set(given.CaremergeUserId, found.row);
    return found.row;
  }

  for (const given of profiles) {
    if (partnerIds.has(given.CaremergeUserId)) throw refusalOf(given, 'It is named twice.');
    const row = linked.get(given.CaremergeUserId) ?? adopt(given);
    const before = row && toStoredProfile(row);
    const profile = {
      id: randomUUID(),
      optedOut: [],
      customValues: {},
      ...before,
      values: detailsFrom(given, before?.values),
    };
    for (const optIn of OPT_INS) if (before?.optedOut.includes(optIn)) profile.values[optIn] = false;

    const externalId = profile.values.ExternalId.toLowerCase();
    if (externalId && (externalIds.get(externalId) ?? profile.id) !== profile.id)
      throw refusalOf(given, `External ID ${profile.values.ExternalId} belongs to another profile.`);
    externalIds.set(externalId, profile.id);
    partnerIds.set(given.CaremergeUserId, profile.id);

    if (isDeepStrictEqual(before?.values, profile.values)) continue;
    written.push(profile);
    if (!before) created.push(profile.id);
  }

  await writeProfiles(tx, written, { source: 'Partner', by: actor.userName });
  await clearHidden(tx, sql`partner_user_id = any(${[...partnerIds.keys()]}::text[])`);
  await sql`
    update profile set partner_user_id = given.partner_id
    from unnest(${[...partnerIds.keys()]}::text[], ${[...partnerIds.values()]}::text[]) as given (partner_id, id)
    where profile.id = given.id and partner_user_id is null
  `.execute(tx);
  const idOf = await readPartnerIds(tx);
  await addRelatives(tx, profiles, idOf);
  const newlyArchived: string[] = [];
  for (const { CaremergeUserId, ArchiveReason } of profiles)
    if (ArchiveReason)
      newlyArchived.push(...(await setArchived(tx, actor, [idOf(CaremergeUserId)], ArchiveReason)));
  // Nobody is there to be asked, so it does what the dialog offers. A relative whom staff restore stays restored.
  await archiveRelatives(tx, actor, newlyArchived);
  await setArchived(tx, actor, await withoutActiveResident(tx, created), 'WithResident');
  const Updated = written.length - created.length;
  return { Created: created.length, Updated, Unchanged: profiles.length - written.length };
}
