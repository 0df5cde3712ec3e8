import { GROUP_TYPE } from '@hearthline/shared-api';
import type { AccountTx } from '../core/database/database';

/** These arrange the groups that the sample people's import has made. */
const named = (tx: AccountTx, ...names: string[]) =>
  tx.updateTable('profile_group').where('name', 'in', names);

export async function arrangeMapleCourtGroups(tx: AccountTx): Promise<void> {
  const nest = async (name: string, description: string, children: string[]) => {
    const { id } = await tx
      .insertInto('profile_group')
      .values({ name, description, group_type: GROUP_TYPE.madeByStaff })
      .returning('id')
      .executeTakeFirstOrThrow();
    await named(tx, ...children)
      .set({ parent_id: id })
      .execute();
  };
  await nest('Assisted Living', 'Both wings of the main house', ['East Wing', 'West Wing']);
  await nest('Neighborhoods', 'Residents, by where they live', ['Assisted Living', 'Memory Care']);
  await nest('Shifts', 'Staff, by when they work', ['Day Shift', 'Evening Shift', 'Night Shift']);
  await named(tx, 'Bingo')
    .set({ group_type: GROUP_TYPE.activityRoster, description: 'Tuesdays at 2 in the lounge' })
    .execute();
}

export async function arrangeCedarHouseGroups(tx: AccountTx): Promise<void> {
  const [activities, teams] = [
    { id: 11, name: 'Life Enrichment' },
    { id: 12, name: 'Care Teams' },
  ];
  await tx.insertInto('group_category').values([activities, teams]).execute();
  await named(tx, 'Bingo', 'Choir', 'Garden Club')
    .set({ category_id: activities.id, group_type: GROUP_TYPE.activityRoster })
    .execute();
  await named(tx, 'Day Shift', 'Evening Shift', 'Night Shift').set({ category_id: teams.id }).execute();
  await named(tx, 'Garden Level')
    .set({ is_readonly: true, partner_id: 'garden-level', program_level_id: 1 })
    .execute();
  await named(tx, 'Upper Level')
    .set({ is_readonly: true, partner_id: 'upper-level', service_level_id: 2 })
    .execute();
}
