import type { Texter } from '@hearthline/shared-api/inbox';
import { type RawBuilder, sql } from 'kysely';
import { readOwners } from '../people';
import type { AccountTx } from './tables';

/** The people whom these rows name: as their profiles read today, or as the rows do where a profile is gone. */
export const textersIn = (rows: RawBuilder<unknown>) => sql<Texter[]>`(
  select coalesce(jsonb_agg(texter order by "LastName" collate "und-x-icu", "FirstName" collate "und-x-icu"), '[]')
  from (
    select named.profile_id as "ProfileId", coalesce(known.first_name, named.first_name) as "FirstName",
      coalesce(known.last_name, named.last_name) as "LastName", coalesce(known.user_type, named.user_type) as "UserType"
    from (select profile_id, first_name, last_name, user_type from ${rows}) named
    left join lateral (select * from published.profile where profile.id = named.profile_id offset 0) known on true
  ) texter
)`;

/** A column of `reply`: whose number it came from. */
export const WRITERS = textersIn(sql`reply_person where reply_id = reply.id`);

/**
 * Resolves with a function that tells whose each of these numbers is now, and which of them have consented to texts
 * there: by opting in, or to follow-up, which covers a nurse's own text too. A STOP overrules either.
 */
export async function readTextOwners(tx: AccountTx, numbers: string[]) {
  const ownersOf = await readOwners(tx, numbers);
  const followedUp = await tx
    .selectFrom('published.delivery')
    .distinct()
    .select(['profile_id', 'destination'])
    .where('channel', '=', 'SMS')
    .where(sql<boolean>`destination = any(${numbers}::text[]) and survey_call_id is not null`)
    .where('status', 'not in', ['Skipped', 'Duplicate'])
    .execute();

  return (number: string) =>
    ownersOf(number).map(({ contact, phone }) => {
      const isFollowedUp = followedUp.some(
        (one) => one.profile_id === contact.profileId && one.destination === number,
      );
      const isOptedIn = phone === 'Mobile' && contact.smsOptIn && contact.isOnRoster;
      return { contact, takesTexts: isOptedIn || (isFollowedUp && phone !== 'Land Line') };
    });
}

/** One of those who wrote from a number has it no longer. */
export const hasChangedHands = (writers: Texter[], ownerIds: string[]) =>
  writers.some(({ ProfileId }) => !ownerIds.includes(ProfileId));
