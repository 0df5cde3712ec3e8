import { type OptIn, PROFILE_FIELDS, type ProfileDetails } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { withPatientsVisible } from '../../core/database/database';
import { foldText } from '../../core/fold-text';
import { conflict } from '../../core/http/refusal';
import { batchesOf, eachPaced } from '../../core/paced';
import { noteConsentChanges, type Origin } from './consent';
import { COLUMN_OF, type ProfileRow } from './profile-row';
import { clearHidden } from './staging/clear-staged';
import type { AccountTx } from './tables';

export interface StoredProfile {
  id: string;
  values: ProfileDetails;
  /** The opt-ins that were switched off by hand. */
  optedOut: OptIn[];
  /** By the id of the custom field. */
  customValues: Record<string, string>;
}

export function toStoredProfile(row: ProfileRow): StoredProfile {
  const values = Object.fromEntries(PROFILE_FIELDS.map((field) => [field, row[COLUMN_OF[field]]]));
  return {
    id: row.id,
    values: values as ProfileDetails,
    optedOut: row.opted_out,
    customValues: row.custom_fields,
  };
}

const toRow = ({ id, values, optedOut, customValues }: StoredProfile) => ({
  ...Object.fromEntries(PROFILE_FIELDS.map((field) => [COLUMN_OF[field], values[field]])),
  id,
  first_name_folded: foldText(values.FirstName),
  last_name_folded: foldText(values.LastName),
  opted_out: optedOut,
  custom_fields: customValues,
});

const WRITTEN = [
  ...Object.values(COLUMN_OF),
  'first_name_folded',
  'last_name_folded',
  'opted_out',
  'custom_fields',
];
const BATCH = 500;

/** To `create` fails where a profile has the id already. */
type WriteMode = 'create' | 'createOrReplace';

/** Creates or replaces profiles of the roster. An id that is new there may be a patient's, who must not be replaced. */
export async function writeProfiles(
  tx: AccountTx,
  profiles: StoredProfile[],
  origin: Origin,
  mode?: WriteMode,
): Promise<void> {
  const offRoster = tx
    .selectFrom('profile')
    .select('id')
    .where(sql<boolean>`not is_on_roster and id = any(${profiles.map(({ id }) => id)}::text[])`);
  const taken = await withPatientsVisible(tx, () => offRoster.executeTakeFirst());
  if (taken) throw conflict(`The Profile ID ${taken.id} is taken. Leave it empty for a new person.`);
  await writePeople(tx, profiles, origin, mode);
}

/** Creates or replaces these very people, on the roster or off it. Replacing raises a profile's version. */
export async function writePeople(
  tx: AccountTx,
  profiles: StoredProfile[],
  origin: Origin,
  mode?: WriteMode,
): Promise<void> {
  const columns = sql.join(WRITTEN.map((column) => sql.ref(column)));
  const newValues = sql.join(WRITTEN.map((column) => sql.ref(`excluded.${column}`)));
  const replace = sql`on conflict (account_id, id) do update set (${columns}) = (${newValues}), version = profile.version + 1`;
  for (const batch of batchesOf(profiles, BATCH)) {
    const externalIds = batch.map(({ values }) => values.ExternalId).filter(Boolean);
    await clearHidden(
      tx,
      sql`id = any(${batch.map(({ id }) => id)}::text[]) or lower(external_id) in (select lower(unnest(${externalIds}::text[])))`,
    );
    const lines: string[] = [];
    await eachPaced(batch, (profile) => lines.push(JSON.stringify(toRow(profile))));
    const rows = `[${lines.join()}]`;
    await noteConsentChanges(tx, rows, origin);
    await sql`
      insert into profile (id, ${columns})
      select id, ${columns} from json_populate_recordset(null::profile, ${rows}::text::json)
      ${mode === 'create' ? sql`` : replace}
    `.execute(tx);
  }
}

/** For profiles whose relationships changed from the other side: a form that is open on them is now stale. */
export async function raiseVersions(tx: AccountTx, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await sql`update profile set version = version + 1 where id = any(${ids})`.execute(tx);
}
