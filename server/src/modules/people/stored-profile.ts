import { PROFILE_FIELDS, type OptIn, type ProfileDetails, type ProfileField } from '@hearthline/shared-api';
import { sql, type Selectable } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import type { Tables } from '../../core/database/tables';
import { foldText } from './fold-text';

export type ProfileRow = Selectable<Tables['profile']>;

export interface StoredProfile {
  id: string;
  values: ProfileDetails;
  /** The opt-ins that were switched off by hand. */
  optedOut: OptIn[];
}

export const COLUMN_OF = {
  FirstName: 'first_name',
  LastName: 'last_name',
  UserType: 'user_type',
  Language: 'language',
  RoomNumber: 'room',
  JobClassification: 'job_classification',
  Role: 'staff_role',
  MobilePhone: 'mobile_phone',
  LandLine: 'land_line',
  Email: 'email',
  Address: 'address',
  City: 'city',
  State: 'state',
  ZipCode: 'zip_code',
  SMSOptIn: 'sms_opt_in',
  MobilePhoneOptIn: 'mobile_phone_opt_in',
  LandLineOptIn: 'land_line_opt_in',
  EmailOptIn: 'email_opt_in',
  LifeDate1: 'birthday',
  LifeDate2: 'anniversary',
  ExternalId: 'external_id',
} as const satisfies Record<ProfileField, keyof ProfileRow>;

export function toStoredProfile(row: ProfileRow): StoredProfile {
  const values = Object.fromEntries(PROFILE_FIELDS.map((field) => [field, row[COLUMN_OF[field]]]));
  return { id: row.id, values: values as ProfileDetails, optedOut: row.opted_out };
}

const toRow = ({ id, values, optedOut }: StoredProfile) => ({
  ...Object.fromEntries(PROFILE_FIELDS.map((field) => [COLUMN_OF[field], values[field]])),
  id,
  first_name_folded: foldText(values.FirstName),
  last_name_folded: foldText(values.LastName),
  opted_out: optedOut,
});

const WRITTEN = [...Object.values(COLUMN_OF), 'first_name_folded', 'last_name_folded', 'opted_out'];
const BATCH = 2000;

/** Creates or replaces each profile. Replacing raises its version. */
export async function writeProfiles(tx: AccountTx, profiles: StoredProfile[]): Promise<void> {
  const columns = sql.join(WRITTEN.map((column) => sql.ref(column)));
  const newValues = sql.join(WRITTEN.map((column) => sql.ref(`excluded.${column}`)));
  for (let start = 0; start < profiles.length; start += BATCH) {
    const rows = JSON.stringify(profiles.slice(start, start + BATCH).map(toRow));
    await sql`
      insert into profile (id, ${columns})
      select id, ${columns} from json_populate_recordset(null::profile, ${rows}::text::json)
      on conflict (account_id, id) do update set (${columns}) = (${newValues}), version = profile.version + 1
    `.execute(tx);
  }
}

/** For profiles whose relationships changed from the other side: a form that is open on them is now stale. */
export async function raiseVersions(tx: AccountTx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`update profile set version = version + 1 where id = any(${ids})`.execute(tx);
}

/** Every change to an account's people takes this first, so that none acts on what another is about to change. */
export async function lockRoster(tx: AccountTx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('roster'), current_account_id())`.execute(tx);
}
