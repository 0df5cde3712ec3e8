import { GROUP_TYPE } from '@hearthline/shared-api/people';
import type { Updateable } from 'kysely';
import type { AccountTx } from '../core/database/database';
import type { Tables } from '../core/database/tables';

/** Changes groups that the import of the sample people has made. */
const change = (tx: AccountTx, names: string[], values: Updateable<Tables['profile_group']>) =>
  tx.updateTable('profile_group').set(values).where('name', 'in', names).execute();

export async function arrangeMapleCourtGroups(tx: AccountTx): Promise<void> {
  const nest = async (name: string, description: string, children: string[]) => {
    const { id } = await tx
      .insertInto('profile_group')
      .values({ name, description, group_type: GROUP_TYPE.madeByStaff })
      .returning('id')
      .executeTakeFirstOrThrow();
    await change(tx, children, { parent_id: id });
  };
  await nest('Assisted Living', 'Both wings of the main house', ['East Wing', 'West Wing']);
  await nest('Neighborhoods', 'Residents, by where they live', ['Assisted Living', 'Memory Care']);
  await nest('Shifts', 'Staff, by when they work', ['Day Shift', 'Evening Shift', 'Night Shift']);
  await change(tx, ['Bingo'], {
    group_type: GROUP_TYPE.activityRoster,
    description: 'Tuesdays at 2 in the lounge',
  });
}

export async function arrangeCedarHouseGroups(tx: AccountTx): Promise<void> {
  const activities = { id: 11, name: 'Life Enrichment' };
  const teams = { id: 12, name: 'Care Teams' };
  await tx.insertInto('group_category').values([activities, teams]).execute();
  await change(tx, ['Bingo', 'Choir', 'Garden Club'], {
    category_id: activities.id,
    group_type: GROUP_TYPE.activityRoster,
  });
  await change(tx, ['Day Shift', 'Evening Shift', 'Night Shift'], { category_id: teams.id });
  await change(tx, ['Garden Level'], { is_readonly: true, partner_id: 'garden-level', program_level_id: 1 });
  await change(tx, ['Upper Level'], { is_readonly: true, partner_id: 'upper-level', service_level_id: 2 });
}
