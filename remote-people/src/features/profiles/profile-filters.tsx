import { listGroups, REACH_PROBLEM_LABELS } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { Button, Flex, SearchInput, Select, useLoadFailure } from '@hearthline/shared-ui';
import type { ChangeEvent, ReactNode } from 'react';
import { type ListFilter, type ProfileQueryState, SEARCH_FIELDS } from './use-profile-query';
import { useTypeLabels } from '../../profile/use-type-labels';

const STATUSES = [
  { value: '', label: 'Current' },
  { value: 'Inactive', label: 'Inactive today' },
  { value: 'Archived', label: 'Archived' },
  { value: 'All', label: 'All statuses' },
];
const REACH = [
  { value: '', label: 'Can we reach them?' },
  { value: 'Any', label: 'Any problem' },
  ...Object.entries(REACH_PROBLEM_LABELS).map(([value, label]) => ({ value, label })),
];

export function ProfileFilters({ state, tools }: { state: ProfileQueryState; tools: ReactNode }) {
  const { filter, change, customNames } = state;
  const types = useTypeLabels();
  const groups = useApi(listGroups, {});
  const groupsFailed = useLoadFailure(groups);
  const groupOptions = (groups.data ?? []).map((group) => ({
    value: String(group.Id),
    label: `${group.Name} (${group.ProfileCount + group.SubGroupProfileCount})`,
  }));
  const select = (key: keyof ListFilter, label: string, width = '11rem') => ({
    'aria-label': label,
    flex: { base: `1 1 calc(${width} - 3rem)`, md: 'none' },
    width: { md: width },
    value: filter[key] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLSelectElement>) => change({ [key]: target.value }),
  });

  return (
    <>
      <SearchInput
        label="Search profiles"
        placeholder={(filter.searchField ?? 'All') === 'All' ? 'Name, room, phone, job…' : 'Search'}
        value={state.searchText}
        onChange={(searchValue) => change({ searchValue })}
      />
      <Select
        {...select('searchField', 'Search By')}
        value={filter.searchField ?? 'All'}
        options={SEARCH_FIELDS.filter(({ value }) => value !== 'CustomField' || customNames.length > 0)}
      />
      {filter.searchField === 'CustomField' && (
        <Select
          {...select('customFieldName', 'Field Name')}
          options={[{ value: '', label: 'Any custom field' }, ...customNames]}
        />
      )}
      <Flex gap="2" ms="auto">
        {tools}
      </Flex>
      <Flex gap="3" wrap="wrap" w="full">
        <Select
          {...select('filterType', 'Type')}
          options={[{ value: '', label: 'All types' }, ...types.options]}
        />
        <Select
          {...select('filterGroup', 'Group')}
          options={[{ value: '', label: groupsFailed ? 'Groups not loaded' : 'All groups' }, ...groupOptions]}
        />
        <Select {...select('filterStatus', 'Status', '9.5rem')} options={STATUSES} />
        <Select {...select('filterReach', 'Can we reach them?', '15.5rem')} options={REACH} />
        {state.isFiltered && (
          <Button variant="ghost" onClick={state.clearFilters}>
            Clear filters
          </Button>
        )}
      </Flex>
    </>
  );
}
