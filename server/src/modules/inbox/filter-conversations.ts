import { type ConversationQuery, USER_TYPES, type UserType } from '@hearthline/shared-api';
import { type RawBuilder, sql } from 'kysely';
import { matchesName, phoneDigits, plain } from '../people';

const belongsTo = (condition: RawBuilder<unknown>) =>
  sql`profile_number in (select unnest(array[mobile_phone, land_line]) from profile where ${condition})`;

/** Hidden replies are left out, or a search would tell what they say. So are broadcasts, which everyone has. */
function matchesSearch(text: string) {
  const holdsText = sql`strpos(${plain(sql`body`)}, ${plain(sql`${text}::text`)}) > 0`;
  const digits = phoneDigits(text);
  return sql`(
    ${belongsTo(matchesName(text))}
    or ${digits ? sql`strpos(profile_number, ${digits}) > 0` : sql`false`}
    or id in (select conversation_id from reply where not is_hidden and ${holdsText})
    or profile_number in (select destination from delivery where purpose = 'Inbox' and ${holdsText})
  )`;
}

/** A type that is not named is wanted, unless another was asked for. */
function wantedTypes({ senior, family, staff }: ConversationQuery): UserType[] {
  const flags = { Member: senior, Family: family, Staff: staff };
  return USER_TYPES.filter((type) => flags[type] ?? !(senior || family || staff));
}

/** A condition on `conversation`. */
export function conversationFilter(query: ConversationQuery): RawBuilder<boolean> {
  const conditions: RawBuilder<unknown>[] = [sql`true`];
  const types = wantedTypes(query);
  if (query.searchValue) conditions.push(matchesSearch(query.searchValue));
  if (query.readStatus !== 'all') conditions.push(sql`is_read = ${query.readStatus === 'read'}`);
  if (types.length < USER_TYPES.length) conditions.push(belongsTo(sql`user_type = any(${types}::text[])`));
  return sql`${sql.join(conditions, sql` and `)}`;
}
