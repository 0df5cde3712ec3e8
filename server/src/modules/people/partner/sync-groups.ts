import {
  BUILT_IN_GROUPS,
  GROUP_TYPE,
  type PartnerSync,
  type SyncedGroup,
} from '@hearthline/shared-api/people';
import { badRequest } from '../../../core/http/refusal';
import { assertCategoryExists } from '../groups/categories';
import { writeMembers } from '../groups/members';
import { readPartnerIds } from './sync-profiles';
import type { AccountTx } from '../tables';

export async function syncCategories(tx: AccountTx, categories: PartnerSync['Categories'] = []) {
  for (const { CaremergeCategoryId: id, CategoryName: name } of categories) {
    await tx
      .insertInto('group_category')
      .values({ id, name })
      .onConflict((clash) => clash.columns(['account_id', 'id']).doUpdateSet({ name }))
      .execute();
  }
}

/** The partner's groups are read-only to staff, since its next sync would undo their work. */
export async function syncGroups(tx: AccountTx, groups: SyncedGroup[]): Promise<void> {
  const idOf = await readPartnerIds(tx);
  for (const group of groups) {
    const { CaremergeGroupId, Name, CaremergeCategoryId, Members } = group;
    if (BUILT_IN_GROUPS.some(({ name }) => name.toLowerCase() === Name.toLowerCase()))
      throw badRequest(`Group ${CaremergeGroupId}: ${Name} is the name of a built-in group.`);
    if (CaremergeCategoryId) await assertCategoryExists(tx, CaremergeCategoryId);
    const values = {
      partner_id: CaremergeGroupId,
      name: Name,
      category_id: CaremergeCategoryId || null,
      program_level_id: group.ProgramLevelId,
      service_level_id: group.ServiceLevelId,
    };
    const { id } = await tx
      .insertInto('profile_group')
      .values({ ...values, is_readonly: true, group_type: GROUP_TYPE.madeByStaff })
      .onConflict((clash) =>
        clash.columns(['partner_id', 'account_id']).where('partner_id', 'is not', null).doUpdateSet(values),
      )
      .returning('id')
      .executeTakeFirstOrThrow();
    if (Members) await writeMembers(tx, id, { CustomerProfileIds: Members.map(idOf) }, 'replace');
  }
}
