import { listProfileIds } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  chakra,
  Checkbox,
  EmptyState,
  Flex,
  LoadError,
  SearchInput,
  Skeleton,
  Stack,
} from '@hearthline/shared-ui';
import { ListFilter } from 'lucide-react';
import { useState } from 'react';
import { FilterDialog, type Filters, NO_FILTERS } from './filter-dialog';
import { ProfileLine } from './profile-line';
import { ProfileWindow } from './profile-window';
import { Tick } from './tick';

interface ProfileChecklistProps {
  checked: ReadonlySet<string>;
  onChange: (ids: string[], isChecked: boolean) => void;
  height: number;
  /** Narrows the list to these. */
  among?: ReadonlySet<string>;
}

/** Everyone, with a search and filters. Select-all takes every match, drawn or not, and no one else. */
export function ProfileChecklist({ checked, onChange, height, among }: ProfileChecklistProps) {
  const [searchValue, setSearchValue] = useState('');
  const [filters, setFilters] = useState(NO_FILTERS);
  const [isFiltering, setIsFiltering] = useState(false);
  const query = { ...filters, searchValue };
  const { data, error, mutate } = useApi(listProfileIds, { query });
  const ids = (among ? data?.filter((id) => among.has(id)) : data) ?? [];
  const checkedCount = ids.filter((id) => checked.has(id)).length;
  const filterCount = Object.entries(filters).filter(
    ([name, value]) => value !== NO_FILTERS[name as keyof Filters],
  ).length;
  const advice =
    searchValue || filterCount > 0
      ? 'Try another search, or clear the filters.'
      : among
        ? 'This group has no members yet.'
        : 'This account has no profiles yet. Add or import them under Profiles.';

  return (
    <Stack gap="2">
      <Flex gap="2">
        <SearchInput label="Search profiles" value={searchValue} onChange={setSearchValue} maxW="none" />
        <Button variant="outline" onClick={() => setIsFiltering(true)}>
          <ListFilter aria-hidden /> {filterCount > 0 ? `Filter (${filterCount})` : 'Filter'}
        </Button>
      </Flex>
      <Box borderWidth="1px" borderRadius="l2" overflow="hidden">
        <Checkbox
          display="flex"
          gap="3"
          px="3"
          py="2.5"
          bg="bg.subtle"
          borderBottomWidth="1px"
          disabled={ids.length === 0}
          checked={checkedCount > 0 && (checkedCount === ids.length || 'indeterminate')}
          onChange={() => onChange(ids, checkedCount < ids.length)}
        >
          Select all{data && ` ${ids.length.toLocaleString('en-US')}`}
        </Checkbox>
        {!data && (error ? <LoadError error={error} onRetry={mutate} /> : <Skeleton h="40" />)}
        {data && ids.length === 0 && <EmptyState description={advice} />}
        {ids.length > 0 && (
          <ProfileWindow key={JSON.stringify(query)} label="Profiles" ids={ids} height={height}>
            {({ id, profile, tabIndex }) => (
              <chakra.button
                type="button"
                role="checkbox"
                aria-checked={checked.has(id)}
                tabIndex={tabIndex}
                // Nobody is ticked before their name can be read.
                onClick={() => profile && onChange([id], !checked.has(id))}
                display="flex"
                alignItems="center"
                gap="3"
                boxSize="full"
                px="3"
                cursor="pointer"
                focusVisibleRing="inside"
                _hover={{ bg: 'bg.muted' }}
                _checked={{ bg: 'brand.50' }}
              >
                <Tick checked={checked.has(id)} />
                <ProfileLine profile={profile} />
              </chakra.button>
            )}
          </ProfileWindow>
        )}
      </Box>
      {isFiltering && (
        <FilterDialog
          filters={filters}
          onClose={(chosen) => {
            setFilters(chosen);
            setIsFiltering(false);
          }}
        />
      )}
    </Stack>
  );
}
