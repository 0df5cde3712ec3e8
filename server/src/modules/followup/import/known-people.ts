import { formatPhone } from '@hearthline/shared-api';
import type { Person } from '@hearthline/shared-api/followup';
import { sql } from 'kysely';
import { type Known, readPeople } from '../../people';
import { readDeletedDead } from '../patients/may-call';
import type { StatedPerson } from './read-discharges';
import type { AccountTx } from '../tables';

interface Episode {
  /** Null for one that an earlier row of the file adds. */
  id: number | null;
  line?: number;
  date: string;
  mrn: string;
  phone: string;
}

/** A former patient, a resident, or somebody whom an earlier row of the file adds. */
export class KnownPerson {
  constructor(
    /** What a question's answer calls them: the profile's id, or their line. */
    readonly key: string,
    public profile: Person,
    readonly externalId = '',
    /** Oldest first. */
    readonly episodes: Episode[] = [],
    readonly contacts: Person[] = [],
  ) {}

  get values(): Known {
    return {
      ...this.profile,
      ExternalId: this.externalId,
      mrns: this.episodes.map(({ mrn }) => mrn),
      otherPhones: this.episodes.map(({ phone }) => phone),
      dischargeDates: this.episodes.map(({ date }) => date),
    };
  }

  describe(): string {
    const { profile } = this;
    const last = this.episodes.at(-1);
    return [
      `${profile.FirstName} ${profile.LastName}`,
      profile.IsDeceased ? 'deceased' : profile.IsOnRoster && 'resident',
      last && (last.line ? `on line ${last.line}` : `discharged ${last.date}`),
      last?.mrn && `MRN ${last.mrn}`,
      // The dead are offered to users who may not read the roster too.
      ...(profile.IsDeceased ? [] : phonesOf(profile)).map((phone) => formatPhone(phone)),
    ]
      .filter(Boolean)
      .join(', ');
  }
}

export const phonesOf = ({ MobilePhone, LandLine }: StatedPerson) =>
  [MobilePhone, LandLine].flatMap((phone) => phone || []);

/** The people whom the form's search would offer this user, and those who have died. */
export async function readKnownPeople(tx: AccountTx, maySeeRoster: boolean): Promise<KnownPerson[]> {
  const episodes = await tx
    .selectFrom('patient')
    .select(['id', 'profile_id', 'contact_id', 'discharge_date as date', 'mrn', 'additional_phone as phone'])
    .orderBy('discharge_date')
    .execute();
  const profiles = await tx
    .selectFrom('published.profile')
    .select(['id', 'external_id'])
    .select(
      sql<string[]>`array(select case when first_id = profile.id then second_id else first_id end
        from published.relationship where ${maySeeRoster} and profile.id in (first_id, second_id))`.as(
        'relatives',
      ),
    )
    .where(
      sql<boolean>`(id in (select profile_id from patient) or (is_on_roster and user_type = 'Member' and (${maySeeRoster} or archive_reason = 'Deceased')))`,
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

  const forgotten = (await readDeletedDead(tx)).map(
    (one) => new KnownPerson(one.CustomerProfileID, one, '', byProfile.get(one.CustomerProfileID)),
  );
  const known = profiles.flatMap(({ id, external_id, relatives }) => {
    const profile = people.get(id);
    if (!profile) return [];
    const own = byProfile.get(id) ?? [];
    const contactIds = [...own.map(({ contact_id }) => contact_id ?? ''), ...relatives];
    const contacts = contactIds.flatMap((one) => people.get(one) ?? []);
    return new KnownPerson(id, profile, external_id, own, contacts);
  });
  return [...known, ...forgotten];
}
