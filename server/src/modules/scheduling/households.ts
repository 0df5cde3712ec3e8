import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { type Contact, readGroups, type Recipients, resolveRecipients } from '../people';
import { recipientsOf } from './details';
import { type Occurrence, sourceOf } from './read-events';

/**
 * Notes whose relative each recipient is, and the residents whom the send concerns although no relative of theirs is
 * among its recipients: its own residents, and every resident when it goes to all families.
 */
export async function keepHouseholds(
  tx: AccountTx,
  occurrenceId: number,
  recipients: Recipients,
  contacts: Contact[],
): Promise<void> {
  const idsOf = (type: string) =>
    contacts
      .filter(({ userType, archiveReason }) => userType === type && !archiveReason)
      .map(({ profileId }) => profileId);
  const groups = await readGroups(tx);
  const isToAllFamilies = groups.some(
    (group) => recipients.groupIds.includes(group.id) && group.user_type === 'Family',
  );
  await sql`
    with relative as (
      select first_id as resident_id, second_id as id, name from relationship where second_id = any(${idsOf('Family')}::text[])
      union all
      select second_id, first_id, name from relationship where first_id = any(${idsOf('Family')}::text[])
    )
    insert into send_household (occurrence_id, resident_id, resident_first_name, resident_last_name, room, relative_id, relationship)
    select ${occurrenceId}, profile.id, first_name, last_name, room, coalesce(relative.id, ''), coalesce(relative.name, '')
    from profile left join relative on resident_id = profile.id
    where user_type = 'Member' and archived_at is null and is_on_roster
      and (relative.id is not null or ${isToAllFamilies} or profile.id = any(${idsOf('Member')}::text[]))
    on conflict do nothing
  `.execute(tx);
}

/**
 * Those whom a send took in only as "their families", and whose residents among its recipients have all been archived,
 * deleted or unlinked since. The households decide, and not today's recipients alone, as a group may be gone by now.
 */
export async function formerRelatives(tx: AccountTx, send: Occurrence): Promise<Set<string>> {
  if (!send.event.includes_families) return new Set();
  const { rows } = await sql<{ id: string }>`
    select relative_id as id from send_household
    where occurrence_id = ${send.id} and relative_id <> ''
      and exists (select from delivery where source = ${sourceOf(send)} and profile_id = resident_id)
    group by relative_id having not bool_or(
      exists (select from profile where id = resident_id and archived_at is null) and exists (
        select from relationship
        where (first_id = resident_id and second_id = relative_id) or (first_id = relative_id and second_id = resident_id)
      )
    )
  `.execute(tx);
  const former = new Set(rows.map(({ id }) => id));
  if (former.size > 0)
    for (const { profileId } of await resolveRecipients(tx, recipientsOf(send.event)))
      former.delete(profileId);
  return former;
}
