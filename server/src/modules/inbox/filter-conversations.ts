import { type ConversationQuery, USER_TYPES, type UserType } from '@hearthline/shared-api';
import { type RawBuilder, sql } from 'kysely';
import { allOf } from '../../core/database/clauses';
import { matchesName, phoneDigits, plain } from '../people';

/** One of those who wrote the conversation's last reply has its number no longer. */
const HAS_CHANGED_HANDS = sql`exists (
  select from published.reply_person where reply_id = (select max(id) from published.reply where conversation_id = conversation.id)
    and not exists (select from published.profile where id = profile_id and profile_number in (mobile_phone, land_line) offset 0)
  offset 0
)`;

/** Somebody like this wrote in it, or it goes by their name. A writer whose profile is gone is judged by `reply_person`. */
const belongsTo = (onProfile: RawBuilder<unknown>, onDeleted = onProfile) => sql`(
  id in (
    select conversation_id from published.reply_person where profile_id in (select id from published.profile where ${onProfile})
      or (profile_id not in (select id from published.profile) and ${onDeleted})
  )
  or (profile_number in (select unnest(array[mobile_phone, land_line]) from published.profile where ${onProfile})
    and not ${HAS_CHANGED_HANDS})
)`;

/** Hidden replies are left out, or a search would tell what they say. So are broadcasts, which everyone has. */
function matchesSearch(text: string) {
  const isIn = (words: RawBuilder<unknown>) => sql`strpos(${plain(words)}, ${plain(sql`${text}::text`)}) > 0`;
  const holdsText = isIn(sql`body`);
  const digits = phoneDigits(text);
  return sql`(
    ${belongsTo(matchesName(text), isIn(sql`first_name || ' ' || last_name`))}
    or ${digits ? sql`strpos(profile_number, ${digits}) > 0` : sql`false`}
    or id in (select conversation_id from published.reply where not is_hidden and ${holdsText})
    or profile_number in (select destination from published.delivery where purpose = 'Inbox' and ${holdsText})
  )`;
}

/** A type that is not named is wanted, unless another was asked for. */
function wantedTypes({ senior, family, staff }: ConversationQuery): UserType[] {
  const flags = { Member: senior, Family: family, Staff: staff };
  return USER_TYPES.filter((type) => flags[type] ?? !(senior || family || staff));
}

/** A condition on `conversation`. */
export function conversationFilter(query: ConversationQuery): RawBuilder<boolean> {
  const conditions: RawBuilder<unknown>[] = [];
  const types = wantedTypes(query);
  if (query.searchValue) conditions.push(matchesSearch(query.searchValue));
  if (query.readStatus !== 'all') conditions.push(sql`is_read = ${query.readStatus === 'read'}`);
  if (types.length < USER_TYPES.length) conditions.push(belongsTo(sql`user_type = any(${types}::text[])`));
  return allOf(conditions);
}
