import { CATEGORY_FEATURE, listGroups, listPartnerCategories } from '@hearthline/shared-api/people';
import { useApi, useFeature } from '@hearthline/shared-auth';

/** The groups, and their categories on an account that groups by them, as one load. */
export function useGroups() {
  const byCategory = useFeature(CATEGORY_FEATURE);
  const groups = useApi(listGroups, {});
  const categories = useApi(listPartnerCategories, byCategory ? {} : null);
  return {
    data:
      groups.data && (categories.data || !byCategory)
        ? { groups: groups.data, categories: categories.data }
        : undefined,
    error: groups.error ?? categories.error,
    isValidating: groups.isValidating,
    mutate: () => Promise.all([groups.mutate(), categories.mutate()]),
  };
}

export type AccountGroups = NonNullable<ReturnType<typeof useGroups>['data']>;
