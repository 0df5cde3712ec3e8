import type { Texter } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { readOwners } from '../people';
import type { AccountTx } from './tables';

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
