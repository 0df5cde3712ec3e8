import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { type Contact, type Inclusion, isRecipient, ON_ROSTER, readGroups, type Recipients } from '../people';

const INSERT = sql`insert into send_household
  (occurrence_id, resident_id, resident_first_name, resident_last_name, room, relative_id, relationship)`;
const IS_RESIDENT = sql`user_type = 'Member' and archived_at is null and ${ON_ROSTER}`;

/** Notes whose relative each of these recipients is. */
export async function keepHouseholds(
  tx: AccountTx,
  occurrenceId: number,
  contacts: Contact[],
  inclusions: Map<string, Inclusion | null>,
): Promise<void> {
  const isRelative = ({ userType, profileId, archiveReason }: Contact) =>
    !archiveReason &&
    (userType === 'Family' || inclusions.get(profileId)?.some((reason) => reason.residentId));
  const relativeIds = contacts.filter(isRelative).map(({ profileId }) => profileId);
  if (relativeIds.length === 0) return;
  await sql`${INSERT}
    select ${occurrenceId}, profile.id, first_name, last_name, room, relative.id, link.name
    from unnest(${relativeIds}::text[]) relative (id)
    cross join lateral (
      select first_id as resident_id, name from published.relationship where second_id = relative.id
      union all
      select second_id, name from published.relationship where first_id = relative.id
      offset 0
    ) link
    cross join lateral (select * from published.profile where id = resident_id offset 0) profile
    where ${IS_RESIDENT}
    on conflict do nothing
  `.execute(tx);
}

/**
 * After the last batch, notes the residents whom the send concerns although no relative of theirs is among its
 * recipients: its own residents, and every resident when it goes to all families.
 */
export async function keepResidentsWithoutRelatives(
  tx: AccountTx,
  occurrenceId: number,
  recipients: Recipients,
): Promise<void> {
  const groups = await readGroups(tx);
  const isToAllFamilies = groups.some(
    ({ id, user_type }) => recipients.groupIds.includes(id) && user_type === 'Family',
  );
  await sql`${INSERT}
    select ${occurrenceId}, id, first_name, last_name, room, '', '' from published.profile
    where ${IS_RESIDENT} and ${isToAllFamilies ? true : isRecipient(groups, recipients)}
      and not exists (select from send_household where occurrence_id = ${occurrenceId} and resident_id = profile.id offset 0)
  `.execute(tx);
}
