import { formatPhone, type SearchResults } from '@hearthline/shared-api';
import { sql } from 'kysely';
import { avoidBitmaps } from '../../core/database/plans';
import { detailOf, MOST_RESULTS, searchResults, soughtDigits } from '../people';
import { describeConversations } from './conversations';
import { isWithName } from './filter-conversations';
import type { AccountTx } from './tables';

/** The inbox's part of the portal's search, the latest first. It finds a number that is on no profile too. */
export async function searchConversations(tx: AccountTx, text: string): Promise<SearchResults> {
  if (!text) return searchResults([]);
  const digits = soughtDigits(text);
  await avoidBitmaps(tx);
  const found = await tx
    .selectFrom('published.conversation')
    .selectAll()
    .where(sql<boolean>`${digits ? sql`strpos(profile_number, ${digits}) > 0` : isWithName(text)}`)
    .orderBy(sql`ordered_at desc, id desc`)
    .limit(MOST_RESULTS + 1)
    .execute();
  return searchResults(
    (await describeConversations(tx, found)).map(({ ConversationId, Profiles, ProfileNumber, IsRead }) => {
      const names = Profiles.map(({ FirstName, LastName }) => `${FirstName} ${LastName}`).join(', ');
      return {
        Id: String(ConversationId),
        Title: names || formatPhone(ProfileNumber),
        Detail: detailOf(
          names ? `Texts with ${formatPhone(ProfileNumber)}` : 'On no profile',
          !IsRead && 'Unread',
        ),
      };
    }),
  );
}
