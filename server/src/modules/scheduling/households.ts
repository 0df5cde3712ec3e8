import { sql } from 'kysely';
import type { AccountTx } from '../../core/database/database';
import { ON_ROSTER, type Contact, type Inclusion, readGroups } from '../people';

/**
 * Notes whose relative each recipient is, and the residents whom the send concerns although no relative of theirs is
 * among its recipients: its own residents, and every resident when it goes to all families.
 */
export async function keepHouseholds(
  tx: AccountTx,
  occurrenceId: number,
  groupIds: number[],
  contacts: Contact[],
  inclusions: Map<string, Inclusion | null>,
): Promise<void> {
  const idsOf = (test: (contact: Contact) => unknown) =>
    contacts.filter((contact) => !contact.archiveReason && test(contact)).map(({ profileId }) => profileId);
  const residentIds = idsOf(({ userType }) => userType === 'Member');
  const relativeIds = idsOf(
    ({ userType, profileId }) =>
      userType === 'Family' || inclusions.get(profileId)?.some((reason) => reason.residentId),
  );
  const groups = await readGroups(tx);
  const isToAllFamilies = groups.some((group) => groupIds.includes(group.id) && group.user_type === 'Family');
  await sql`
    with relative as (
      select first_id as resident_id, second_id as id, name from published.relationship where second_id = any(${relativeIds}::text[])
      union all
      select second_id, first_id, name from published.relationship where first_id = any(${relativeIds}::text[])
    )
    insert into send_household (occurrence_id, resident_id, resident_first_name, resident_last_name, room, relative_id, relationship)
    select ${occurrenceId}, profile.id, first_name, last_name, room, coalesce(relative.id, ''), coalesce(relative.name, '')
    from published.profile left join relative on resident_id = profile.id
    where user_type = 'Member' and archived_at is null and ${ON_ROSTER}
      and (relative.id is not null or ${isToAllFamilies} or profile.id = any(${residentIds}::text[]))
    on conflict do nothing
  `.execute(tx);
}
