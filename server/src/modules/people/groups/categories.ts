import { type Category, CATEGORY_FEATURE } from '@hearthline/shared-api/people';
import { naturalOrder } from '../../../core/database/natural-order';
import { notFound } from '../../../core/http/refusal';
import { readAccount } from '../../identity';
import { readGroups } from '../groups';
import type { AccountTx } from '../tables';

export async function groupsByCategory(tx: AccountTx): Promise<boolean> {
  return (await readAccount(tx)).features.includes(CATEGORY_FEATURE);
}

export async function readCategories(tx: AccountTx, includeGroupIds: boolean): Promise<Category[]> {
  if (!(await groupsByCategory(tx))) return [];
  const groups = includeGroupIds ? await readGroups(tx) : [];
  const categories = await tx
    .selectFrom('group_category')
    .selectAll()
    .orderBy(naturalOrder('name'))
    .orderBy('id')
    .execute();
  return categories.map(({ id, name }) => ({
    CaremergeCategoryId: id,
    CategoryName: name,
    GroupIds: groups.filter((group) => group.category_id === id).map((group) => group.id),
  }));
}

export async function assertCategoryExists(tx: AccountTx, id: number): Promise<void> {
  const categories = await readCategories(tx, false);
  if (!categories.some((one) => one.CaremergeCategoryId === id)) throw notFound(`Category ${id}`);
}
