import type { Person } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { externalIdKey, foldText, readPeople } from '../../people';
import type { StatedPerson } from './read-discharges';

interface Episode {
  /** Null for one that an earlier row of the file adds. */
  id: number | null;
  line?: number;
  date: string;
  mrn: string;
  phone: string;
}

/** A former patient, a resident, or somebody whom an earlier row of the file adds. */
export interface Known {
  /** What a question's answer calls them: the profile's id, or their line. */
  key: string;
  profile: Person;
  name: string;
  /** A roster that came from the care system has the MRN here. */
  externalId: string;
  /** Oldest first. */
  episodes: Episode[];
  contacts: Person[];
}

export const nameKey = ({ FirstName = '', LastName = '' }: StatedPerson) =>
  `${foldText(FirstName)}\n${foldText(LastName)}`;

/** 0100-171 and 100171 are one number. */
export const mrnKey = (mrn: string) => externalIdKey(foldText(mrn));

export const phonesOf = ({ MobilePhone, LandLine }: StatedPerson) =>
  [MobilePhone, LandLine].flatMap((phone) => phone || []);

/** The people whom the form's search would offer this user, and those who have died. */
export async function readKnownPeople(tx: AccountTx, maySeeRoster: boolean): Promise<Known[]> {
  const episodes = await tx
    .selectFrom('patient')
    .select(['id', 'profile_id', 'contact_id', 'discharge_date as date', 'mrn', 'additional_phone as phone'])
    .orderBy('discharge_date')
    .execute();
  const profiles = await tx
    .selectFrom('profile')
    .select(['id', 'external_id'])
    .select(
      sql<string[]>`array(select case when first_id = profile.id then second_id else first_id end
        from relationship where ${maySeeRoster} and profile.id in (first_id, second_id))`.as('relatives'),
    )
    .where(
      sql<boolean>`(id in (select profile_id from patient) or (${maySeeRoster} and is_on_roster and user_type = 'Member'))`,
    )
    .orderBy('id')
    .execute();
  const people = await readPeople(tx, [
    ...profiles.flatMap(({ id, relatives }) => [id, ...relatives]),
    ...episodes.map(({ contact_id }) => contact_id),
  ]);
  const byProfile = new Map<string, typeof episodes>();
  for (const episode of episodes)
    byProfile.set(episode.profile_id, [...(byProfile.get(episode.profile_id) ?? []), episode]);

  return profiles.flatMap(({ id, external_id, relatives }) => {
    const profile = people.get(id);
    if (!profile) return [];
    const own = byProfile.get(id) ?? [];
    return {
      key: id,
      profile,
      name: nameKey(profile),
      externalId: mrnKey(external_id ?? ''),
      episodes: own.map((episode) => ({ ...episode, mrn: mrnKey(episode.mrn) })),
      contacts: [...own.map(({ contact_id }) => contact_id ?? ''), ...relatives].flatMap(
        (one) => people.get(one) ?? [],
      ),
    };
  });
}
