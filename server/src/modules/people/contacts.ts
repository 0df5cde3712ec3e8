import type { Language, UserType } from '@hearthline/shared-api';
import { sql, type RawBuilder } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { notFound } from '../../core/http/refusal';
import { isInGroups, readGroups } from './groups';

/** What it takes to reach a person. A value that is absent is empty, and phones are ten digits. */
export interface Contact {
  profileId: string;
  firstName: string;
  lastName: string;
  userType: UserType;
  room: string;
  language: Language;
  mobilePhone: string;
  landLine: string;
  email: string;
  smsOptIn: boolean;
  emailOptIn: boolean;
  mobilePhoneOptIn: boolean;
  landLineOptIn: boolean;
}

export interface Recipients {
  groupIds: readonly number[];
  profileIds: readonly string[];
}

function readContacts(tx: AccountTx, condition: RawBuilder<boolean>): Promise<Contact[]> {
  return tx
    .selectFrom('profile')
    .select([
      'id as profileId',
      'first_name as firstName',
      'last_name as lastName',
      'user_type as userType',
      'room',
      'language',
      'mobile_phone as mobilePhone',
      'land_line as landLine',
      'email',
      'sms_opt_in as smsOptIn',
      'email_opt_in as emailOptIn',
      'mobile_phone_opt_in as mobilePhoneOptIn',
      'land_line_opt_in as landLineOptIn',
    ])
    .where(condition)
    .orderBy(sql`last_name collate "und-x-icu", first_name collate "und-x-icu", id`)
    .execute();
}

/** Each person once, by name, sub-groups included. Ids that no longer exist are ignored. */
export async function resolveRecipients(
  tx: AccountTx,
  { groupIds, profileIds }: Recipients,
): Promise<Contact[]> {
  const inGroups = isInGroups(await readGroups(tx), groupIds);
  return readContacts(tx, sql`(${inGroups} or id = any(${profileIds}::text[]))`);
}

export async function assertRecipientsExist(
  tx: AccountTx,
  { groupIds, profileIds }: Recipients,
): Promise<void> {
  const { rows } = await sql<{ what: string }>`
    select 'Group ' || id as what from (select unnest(${groupIds}::integer[]) as id except select id from profile_group) missing
    union all
    select 'Profile ' || id from (
      select unnest(${profileIds}::text[]) as id except select id from profile where id = any(${profileIds}::text[])
    ) missing
    limit 1
  `.execute(tx);
  if (rows[0]) throw notFound(rows[0].what);
}

/** Everyone whose mobile or land line is one of the ten-digit numbers. */
export function findContactsByNumbers(tx: AccountTx, numbers: readonly string[]): Promise<Contact[]> {
  const wanted = numbers.filter(Boolean);
  return readContacts(tx, sql`(mobile_phone = any(${wanted}::text[]) or land_line = any(${wanted}::text[]))`);
}
