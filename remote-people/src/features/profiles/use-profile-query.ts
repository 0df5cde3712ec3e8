import { USER_TYPES } from '@hearthline/shared-api';
import { PROFILE_PAGE_SIZES, PROFILE_SORT_FIELDS, REACH_PROBLEMS } from '@hearthline/shared-api/people';
import { useActiveSession } from '@hearthline/shared-auth';
import { useUrlState } from '@hearthline/shared-ui';

export const SEARCH_FIELDS = [
  { value: 'All', label: 'Search all fields' },
  { value: 'FirstName', label: 'First Name' },
  { value: 'LastName', label: 'Last Name' },
  { value: 'RoomNumber', label: 'Room Number' },
  { value: 'Phone', label: 'Phone' },
  { value: 'Email', label: 'Email' },
  { value: 'JobClassification', label: 'Job Classification' },
  { value: 'Role', label: 'Role' },
  { value: 'ExternalId', label: 'External ID' },
  { value: 'CustomField', label: 'Custom Field' },
];

const NO_FILTERS = {
  searchValue: null,
  filterType: null,
  filterGroup: null,
  filterStatus: null,
  filterReach: null,
};

/** The list's query, kept in the address. What is not valid there falls back to the default. */
export function useProfileQuery() {
  const [params, change] = useUrlState();
  const customNames = useActiveSession().info.CustomFields.map(({ FieldName }) => FieldName);
  const among = <Value extends string | number>(key: string, values: readonly Value[]) =>
    values.find((value) => String(value) === params.get(key));
  const positive = (key: string) => Number(/^[1-9]\d{0,8}$/.exec(params.get(key) ?? '')?.[0]) || undefined;

  const searchText = params.get('searchValue')?.slice(0, 200) ?? '';
  const searchField = among(
    'searchField',
    SEARCH_FIELDS.map(({ value }) => value),
  );
  const filter = {
    filterType: among('filterType', USER_TYPES),
    filterGroup: positive('filterGroup'),
    filterStatus: among('filterStatus', ['Inactive', 'Archived', 'All']),
    filterReach: among('filterReach', ['Any', ...REACH_PROBLEMS]),
    searchField,
    customFieldName: searchField === 'CustomField' ? among('customFieldName', customNames) : undefined,
    searchValue: searchText.trim(),
  };
  const order = {
    sortField: among('sortField', PROFILE_SORT_FIELDS) ?? 'LastName',
    sortDirection: among('sortDirection', ['asc', 'desc'] as const) ?? 'asc',
  };
  const query = {
    ...filter,
    ...order,
    page: Math.min(positive('page') ?? 1, 1_000_000),
    perpage: among('perpage', PROFILE_PAGE_SIZES) ?? PROFILE_PAGE_SIZES[0],
  };
  return {
    query,
    filter,
    order,
    /** As typed, with its spaces. */
    searchText,
    customNames,
    isFiltered: Object.keys(NO_FILTERS).some((key) => filter[key as keyof typeof NO_FILTERS]),
    /** Any change but of the page itself goes back to the first page. */
    change: (changes: Partial<Record<keyof typeof query, string | number | null>>) =>
      change({ page: null, ...changes }),
    clearFilters: () => change({ page: null, ...NO_FILTERS }),
  };
}
export type ProfileQueryState = ReturnType<typeof useProfileQuery>;
export type ListFilter = ProfileQueryState['filter'];
