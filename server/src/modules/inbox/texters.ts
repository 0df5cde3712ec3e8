import type { Texter } from '@hearthline/shared-api';
import { type RawBuilder, sql } from 'kysely';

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
