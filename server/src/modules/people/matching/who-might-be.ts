import type { DuplicateClues, Profile } from '@hearthline/shared-api/people';
import { foldText } from '../../../core/fold-text';
import { describeProfiles } from '../read-profiles';
import { toStoredProfile } from '../stored-profile';
import type { Known } from './compare';
import { matchesAmong } from './thresholds';
import type { AccountTx } from '../tables';

/** The rows of the profiles that a form should ask about, the likeliest first. The archived and those off the roster count too. */
export async function whoMightBe(tx: AccountTx, values: Known) {
  const rows = await tx
    .selectFrom('profile')
    .selectAll()
    .where((where) =>
      where.or({
        first_name_folded: foldText(values.FirstName ?? ''),
        last_name_folded: foldText(values.LastName ?? ''),
      }),
    )
    .orderBy('created_at')
    .execute();
  const people = rows.map((row) => ({ row, values: toStoredProfile(row).values }));
  return matchesAmong('form', values, people).map(({ person }) => person.row);
}

export const likelyDuplicates = async (tx: AccountTx, clues: DuplicateClues): Promise<Profile[]> =>
  describeProfiles(tx, (await whoMightBe(tx, clues)).filter((row) => row.is_on_roster).slice(0, 5));
