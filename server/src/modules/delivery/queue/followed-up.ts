import { sql } from 'kysely';
import type { AccountTx } from '../../../core/database/database';
import { FOLLOW_UP_SOURCE } from '../tables';

/** A number that was corrected since is somebody else's. */
const IS_STILL_THEIRS = sql<boolean>`(
  exists (select from profile where profile.id = delivery.profile_id
    and (mobile_phone = destination or (delivery.channel = 'Voice' and land_line = destination)))
  or exists (select from patient where patient.profile_id = delivery.profile_id and additional_phone = destination)
)`;

/** Whom follow-up has texted at these numbers. Their consent to it covers a nurse's own text too. */
export async function readFollowedUp(tx: AccountTx, numbers: string[]) {
  if (numbers.length === 0) return [];
  return tx
    .selectFrom('delivery')
    .distinct()
    .select(['profile_id as profileId', 'destination as number'])
    .where('channel', '=', 'SMS')
    .where(sql<boolean>`destination = any(${numbers}::text[]) and starts_with(source, ${FOLLOW_UP_SOURCE})`)
    .where('status', 'not in', ['Skipped', 'Duplicate'])
    .where(IS_STILL_THEIRS)
    .execute();
}

/** The ids of those of these rows whose number is no longer their person's. */
export async function readRenumbered(tx: AccountTx, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await tx
    .selectFrom('delivery')
    .select('id')
    .where('id', 'in', ids)
    .where(({ not }) => not(IS_STILL_THEIRS))
    .execute();
  return rows.map(({ id }) => id);
}
