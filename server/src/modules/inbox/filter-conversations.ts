import { USER_TYPES, type UserType } from '@hearthline/shared-api';
import type { ConversationQuery } from '@hearthline/shared-api/inbox';
import { type RawBuilder, sql } from 'kysely';
import { allOf } from '../../core/database/clauses';
import { matchesName, phoneDigits, plain } from '../people';

/** One of those who wrote the conversation's last reply has its number no longer. */
const HAS_CHANGED_HANDS = sql`exists (
  select from published.reply_person where reply_id = (select max(id) from published.reply where conversation_id = conversation.id)
    and not exists (select from published.profile where id = profile_id and profile_number in (mobile_phone, land_line) offset 0)
  offset 0
)`;

/**
 * A query for the conversations in which somebody like this wrote, or which go by their name. A writer whose profile is
 * gone is judged by `reply_person`. `offset 0` keeps each step from a person a look-up by key.
 */
const belongingTo = (onProfile: RawBuilder<unknown>, onDeleted = onProfile) => sql`(
  select theirs.id from (select id, mobile_phone, land_line from published.profile where ${onProfile} offset 0) person
  cross join lateral (
    select conversation_id as id from published.reply_person where profile_id = person.id collate "default"
    union all
    select id from published.conversation
    where profile_number = any(array[person.mobile_phone, person.land_line]) and not ${HAS_CHANGED_HANDS}
    offset 0
  ) theirs
  union all
  select conversation_id from (
    select * from published.reply_person where profile_id not in (select id from published.profile) offset 0
  ) gone where ${onDeleted}
)`;

/** By name alone, whatever was written. */
export const isWithName = (text: string) =>
  sql`id in ${belongingTo(matchesName(text), sql`strpos(${plain(sql`first_name || ' ' || last_name`)} collate "C", (select ${plain(sql`${text}::text`)} collate "C")) > 0`)}`;

/** Hidden replies are left out, or a search would tell what they say. So are broadcasts, which everyone has. */
function matchesSearch(text: string) {
  const wanted = sql`(select ${plain(sql`${text}::text`)} collate "C")`;
  const isIn = (words: RawBuilder<unknown>) => sql`strpos(${plain(words)} collate "C", ${wanted}) > 0`;
  const digits = phoneDigits(text);
  return sql`(
    ${digits ? sql`strpos(profile_number, ${digits}) > 0` : sql`false`}
    or id in (select conversation_id from published.reply where not is_hidden and strpos(searched, ${wanted}) > 0)
    or profile_number in (
      select destination from published.delivery where request_key is not null and purpose = 'Inbox' and ${isIn(sql`body`)}
    )
    or ${isWithName(text)}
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
  if (types.length < USER_TYPES.length)
    conditions.push(sql`id in ${belongingTo(sql`user_type = any(${types}::text[])`)}`);
  return allOf(conditions);
}
