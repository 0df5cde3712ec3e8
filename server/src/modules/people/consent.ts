import { type ConsentChange, type ConsentSource, OPT_INS } from '@hearthline/shared-api/people';
import { sql } from 'kysely';
import { COLUMN_OF, type ProfileRow } from './profile-row';
import type { AccountTx } from './tables';

/** Who or what is changing profiles, for the history of consent. */
export interface Origin {
  source: ConsentSource;
  by: string;
}

/** Notes each opt-in that these rows, as JSON, are about to change. Call it before they are written. */
export async function noteConsentChanges(tx: AccountTx, rows: string, { source, by }: Origin): Promise<void> {
  const optIns = OPT_INS.map(
    (optIn) =>
      sql`(${sql.lit(optIn)}, ${sql.ref(`given.${COLUMN_OF[optIn]}`)}, ${sql.ref(`stored.${COLUMN_OF[optIn]}`)})`,
  );
  await sql`
    insert into consent_change (profile_id, subject, is_allowed, source, changed_by)
    select given.id, subject, is_allowed, ${source}, ${by}
    from json_populate_recordset(null::profile, ${rows}::text::json) given
    left join lateral (select * from profile where id = given.id limit 1) stored on true
    cross join lateral (values ${sql.join(optIns)}) as opt_in (subject, is_allowed, was_allowed)
    where is_allowed <> coalesce(was_allowed, false)
  `.execute(tx);
}

export async function readConsentHistory(tx: AccountTx, profile: ProfileRow): Promise<ConsentChange[]> {
  const changes = await tx
    .selectFrom('consent_change')
    .selectAll()
    .where(({ eb }) => eb('profile_id', '=', profile.id).or('number', '=', profile.mobile_phone))
    .orderBy('id', 'desc')
    .execute();
  return changes.map((change) => ({
    Id: change.id,
    Subject: change.subject,
    IsAllowed: change.is_allowed,
    Source: change.source,
    ChangedBy: change.changed_by,
    ChangedAt: change.changed_at.toISOString(),
  }));
}
