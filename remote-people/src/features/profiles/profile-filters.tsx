import { listGroups } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { SearchInput, Select, useLoadFailure } from '@hearthline/shared-ui';
import { useTypeLabels } from '../../use-type-labels';
import { type ProfileQueryState, SEARCH_FIELDS } from './use-profile-query';

const SELECT_SIZE = { flex: { base: '1 1 8rem', md: 'none' }, width: { md: '11rem' } };

export function ProfileFilters({ query, change }: ProfileQueryState) {
  const types = useTypeLabels();
  const groups = useApi(listGroups, {});
  const groupsFailed = useLoadFailure(groups);
  const groupOptions = (groups.data ?? []).map((group) => ({
    value: String(group.Id),
    label: `${group.Name} (${group.ProfileCount + group.SubGroupProfileCount})`,
  }));

  return (
    <>
      <SearchInput
        label="Search profiles"
        placeholder="Name, room, phone or email"
        value={query.searchValue}
        onChange={(searchValue) => change({ searchValue })}
      />
      <Select
        aria-label="Search By"
        {...SELECT_SIZE}
        flex={{ base: '1 1 100%', md: 'none' }}
        options={SEARCH_FIELDS}
        value={query.searchField ?? 'All'}
        onChange={({ target }) => change({ searchField: target.value })}
      />
      <Select
        aria-label="Type"
        {...SELECT_SIZE}
        options={[{ value: '', label: 'All types' }, ...types.options]}
        value={query.filterType ?? ''}
        onChange={({ target }) => change({ filterType: target.value })}
      />
      <Select
        aria-label="Group"
        {...SELECT_SIZE}
        options={[{ value: '', label: groupsFailed ? 'Groups not loaded' : 'All groups' }, ...groupOptions]}
        value={query.filterGroup ?? ''}
        onChange={({ target }) => change({ filterGroup: target.value })}
      />
    </>
  );
}
