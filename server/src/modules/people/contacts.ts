import type { Language, UserType } from '@hearthline/shared-api';
import type { ArchiveReason } from '@hearthline/shared-api/people';
import { sql, type RawBuilder } from 'kysely';
import type { Row } from '../../core/database/tables';
import { notFound } from '../../core/http/refusal';
import { type GroupRow, isInGroups, readGroups } from './groups';
import { MAY_HAVE_OPTED_OUT } from './likely-opt-outs';
import { ON_ROSTER } from './off-roster';
import { HAS_STOPPED } from './stops';
import type { AccountTx } from './tables';

/** What it takes to reach a person. A value that is absent is empty, and phones are ten digits. */
export interface Contact {
  profileId: string;
  firstName: string;
  lastName: string;
  userType: UserType;
  room: string;
  isOnRoster: boolean;
  language: Language;
  mobilePhone: string;
  landLine: string;
  email: string;
  smsOptIn: boolean;
  emailOptIn: boolean;
  mobilePhoneOptIn: boolean;
  landLineOptIn: boolean;
  /** The mobile number has sent STOP. */
  hasStopped: boolean;
  /** The mobile number sent words that read like a request to stop, and nobody has settled that yet. */
  mayHaveOptedOut: boolean;
  archiveReason: ArchiveReason | null;
  /** From the first to the last day, where they are given. */
  isInactive: boolean;
  inactiveStart: string | null;
  inactiveEnd: string | null;
  /** Their own do-not-call window, or else the account's quiet hours, as HH:mm in account time. */
  blockBegin: string;
  blockEnd: string;
  hasOwnWindow: boolean;
  /** By the id of the custom field. */
  customValues: Record<string, string>;
}

export interface Recipients {
  groupIds: readonly number[];
  profileIds: readonly string[];
  /** Adds the relatives of each resident who is not archived, whatever their own type. */
  includesFamilies?: boolean;
}

const HAS_OWN_WINDOW = sql<boolean>`(block_begin <> '' and block_end <> '')`;
const quietHour = (side: 'begin' | 'end') => sql<string>`case
  when ${HAS_OWN_WINDOW} then ${sql.ref(`block_${side}`)}
  else (select ${sql.ref(`quiet_${side}`)} from published.account where id = current_account_id()) end`;

export function selectContacts(tx: AccountTx) {
  return tx
    .selectFrom('profile')
    .select([
      'id as profileId',
      'first_name as firstName',
      'last_name as lastName',
      'user_type as userType',
      'room',
      'is_on_roster as isOnRoster',
      'language',
      'mobile_phone as mobilePhone',
      'land_line as landLine',
      'email',
      'sms_opt_in as smsOptIn',
      'email_opt_in as emailOptIn',
      'mobile_phone_opt_in as mobilePhoneOptIn',
      'land_line_opt_in as landLineOptIn',
      HAS_STOPPED.as('hasStopped'),
      MAY_HAVE_OPTED_OUT.as('mayHaveOptedOut'),
      'archive_reason as archiveReason',
      'is_inactive as isInactive',
      'inactive_start as inactiveStart',
      'inactive_end as inactiveEnd',
      quietHour('begin').as('blockBegin'),
      quietHour('end').as('blockEnd'),
      HAS_OWN_WINDOW.as('hasOwnWindow'),
      'custom_fields as customValues',
    ]);
}

export const readContacts = (tx: AccountTx, condition: RawBuilder<boolean>): Promise<Contact[]> =>
  selectContacts(tx)
    .where(condition)
    .orderBy(sql`last_name collate "und-x-icu", first_name collate "und-x-icu", id`)
    .execute();

/** For this long a report still says why an archived member of a group was left out. */
const REPORTS_ARCHIVED_FOR = '30 days';

/** A table `profile` of one row. Given other conditions or a list of ids, a planner without statistics walks the account. */
export const profileWith = (id: RawBuilder<unknown>) =>
  sql`(select * from profile where id = ${id} offset 0) profile`;

/** The ids of those to whom `profile` is linked. */
export const LINKED = sql`(
  select second_id as id from relationship where first_id = profile.id
  union all
  select first_id from relationship where second_id = profile.id
  offset 0
)`;

/** A condition on `profile`, given all the account's groups. Sub-groups are included. For `how`, see `isInGroups`. */
export function isRecipient(
  groups: GroupRow[],
  { groupIds, profileIds, includesFamilies }: Recipients,
  how = { looksUp: false },
): RawBuilder<boolean> {
  const isNamed =
    profileIds.length > 0 ? sql`(${ON_ROSTER} and profile.id = any(${profileIds}::text[]))` : sql`false`;
  const inGroups = isInGroups(groups, groupIds, how);
  const isResident = sql`user_type = 'Member' and archived_at is null and (${inGroups} or ${isNamed})`;
  const residents = sql`select id from profile where ${isResident}`;
  const isLinked = how.looksUp
    ? sql`exists (select from ${LINKED} link cross join lateral ${profileWith(sql`link.id`)} where ${isResident} offset 0)`
    : sql`id in (
        select second_id from relationship where first_id in (${residents})
        union all
        select first_id from relationship where second_id in (${residents})
      )`;
  const isTheirFamily = includesFamilies ? sql`${ON_ROSTER} and ${isLinked}` : sql`false`;
  const isRemembered = sql`(archived_at is null or archived_at > clock_now() - ${REPORTS_ARCHIVED_FOR}::interval)`;
  return sql`(${isNamed} or (${isRemembered} and (${inGroups} or ${isTheirFamily})))`;
}

/** Each person once, by name. Ids that no longer exist are ignored. */
export async function resolveRecipients(tx: AccountTx, recipients: Recipients): Promise<Contact[]> {
  return readContacts(tx, isRecipient(await readGroups(tx), recipients));
}

/** How many of the recipients have each type or language, the most first. With a sample, only that many are read. */
export async function countRecipientsBy<Column extends 'user_type' | 'language'>(
  tx: AccountTx,
  recipients: Recipients,
  column: Column,
  sample?: number,
) {
  const condition = isRecipient(await readGroups(tx), recipients, { looksUp: sample !== undefined });
  const { rows } = await sql<{ value: Row<'profile'>[Column]; count: number }>`
    select value, count(*) from (
      select ${sql.ref(column)} as value from profile where ${condition} and archived_at is null limit ${sample ?? null}
    ) recipient group by value order by count desc, value`.execute(tx);
  return rows;
}

export async function assertRecipientsExist(
  tx: AccountTx,
  { groupIds, profileIds }: Recipients,
): Promise<void> {
  const { rows } = await sql<{ what: string }>`
    select 'Group ' || id as what from (select unnest(${groupIds}::integer[]) as id except select id from profile_group) missing
    union all
    select 'Profile ' || wanted.id from unnest(${profileIds}::text[]) wanted (id)
    where not exists (select from ${profileWith(sql`wanted.id`)} where ${ON_ROSTER} offset 0)
    limit 1
  `.execute(tx);
  if (rows[0]) throw notFound(rows[0].what);
}

/** These very people, whether they are on the roster or not. */
export async function readContactsOf(tx: AccountTx, ids: readonly string[]): Promise<Contact[]> {
  // Given the whole list, a planner without statistics walks the account's profiles. `offset 0` keeps it a look-up by key.
  const { rows } = await sql<Contact>`
    select contact.* from unnest(${[...new Set(ids)]}::text[]) wanted (id)
    cross join lateral ${selectContacts(tx)
      .where('id', '=', sql<string>`wanted.id`)
      .offset(sql.lit(0))} contact
    order by "lastName" collate "und-x-icu", "firstName" collate "und-x-icu", "profileId"
  `.execute(tx);
  return rows;
}
