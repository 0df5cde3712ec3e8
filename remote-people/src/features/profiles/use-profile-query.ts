import { PROFILE_PAGE_SIZES, PROFILE_SORT_FIELDS, USER_TYPES } from '@hearthline/shared-api';
import { useUrlState } from '@hearthline/shared-ui';

export const SEARCH_FIELDS = [
  { value: 'All', label: 'Search all fields' },
  { value: 'FirstName', label: 'First Name' },
  { value: 'LastName', label: 'Last Name' },
  { value: 'RoomNumber', label: 'Room Number' },
  { value: 'Phone', label: 'Phone' },
  { value: 'Email', label: 'Email' },
  { value: 'ExternalId', label: 'External ID' },
];

/** The list's query, kept in the address. What is not valid there falls back to the default. */
export function useProfileQuery() {
  const [params, change] = useUrlState();
  const among = <Value extends string | number>(key: string, values: readonly Value[]) =>
    values.find((value) => String(value) === params.get(key));
  const positive = (key: string) => Number(/^[1-9]\d{0,8}$/.exec(params.get(key) ?? '')?.[0]) || undefined;

  const query = {
    filterType: among('filterType', USER_TYPES),
    filterGroup: positive('filterGroup'),
    searchField: among(
      'searchField',
      SEARCH_FIELDS.map(({ value }) => value),
    ),
    searchValue: params.get('searchValue')?.slice(0, 200) ?? '',
    sortField: among('sortField', PROFILE_SORT_FIELDS) ?? 'LastName',
    sortDirection: among('sortDirection', ['asc', 'desc'] as const) ?? 'asc',
    page: Math.min(positive('page') ?? 1, 1_000_000),
    perpage: among('perpage', PROFILE_PAGE_SIZES) ?? PROFILE_PAGE_SIZES[0],
  };
  return {
    query,
    isFiltered: Boolean(query.filterType || query.filterGroup || query.searchValue.trim()),
    /** Any change but of the page itself goes back to the first page. */
    change: (changes: Partial<Record<keyof typeof query, string | number | null>>) =>
      change({ page: null, ...changes }),
  };
}
export type ProfileQueryState = ReturnType<typeof useProfileQuery>;
