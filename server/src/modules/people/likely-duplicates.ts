import type { DuplicateClues, Profile } from '@hearthline/shared-api';
import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { foldText } from './fold-text';
import { describeProfiles } from './read-profiles';

/** The same name, or half of it with the same mobile, e-mail or birthday. Couples share a phone, so that alone is no sign. */
export async function likelyDuplicates(tx: AccountTx, clues: DuplicateClues): Promise<Profile[]> {
  const [first, last] = [foldText(clues.FirstName), foldText(clues.LastName)];
  const sharesDetail = sql`(
    mobile_phone = nullif(${clues.MobilePhone}, '') or lower(email) = lower(nullif(${clues.Email}, '')) or birthday = ${clues.LifeDate1}
  )`;
  const rows = await tx
    .selectFrom('profile')
    .selectAll()
    .where('is_on_roster', '=', true)
    .where(
      sql<boolean>`(
        (first_name_folded = ${first} and (last_name_folded = ${last} or ${sharesDetail}))
        or (last_name_folded = ${last} and left(first_name_folded, 3) = left(${first}, 3) and ${sharesDetail})
        or (last_name_folded = ${last} and birthday = ${clues.LifeDate1})
      )`,
    )
    .orderBy('created_at')
    .limit(5)
    .execute();
  return describeProfiles(tx, rows);
}
