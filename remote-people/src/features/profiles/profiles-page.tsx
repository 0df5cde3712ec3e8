import { listProfiles, PROFILE_PAGE_SIZES } from '@hearthline/shared-api';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  DataTable,
  Flex,
  Page,
  Paginator,
  Select,
  useBreakpointValue,
} from '@hearthline/shared-ui';
import { FileUp, Plus, Users } from 'lucide-react';
import { Link } from 'react-router-dom';
import { useTypeLabels } from '../../use-type-labels';
import { profileColumns } from './profile-columns';
import { ProfileFilters } from './profile-filters';
import { useProfileQuery } from './use-profile-query';

const PAGE_SIZES = PROFILE_PAGE_SIZES.map((size) => ({ value: String(size), label: `${size} per page` }));

function WaysToAdd({ first }: { first: 'import' | 'add' }) {
  const look = (way: typeof first) =>
    way === first ? { colorPalette: 'brand' } : ({ variant: 'outline' } as const);
  return (
    <>
      <Button asChild {...look('import')}>
        <Link to="/administration/import">
          <FileUp aria-hidden /> Import
        </Link>
      </Button>
      <Button asChild {...look('add')}>
        <Link to="/profiles/new">
          <Plus aria-hidden /> Add New Profile
        </Link>
      </Button>
    </>
  );
}

export default function ProfilesPage() {
  const state = useProfileQuery();
  const { query, change, isFiltered } = state;
  const list = useApi(
    listProfiles,
    { query: { ...query, searchValue: query.searchValue.trim() } },
    { keepPreviousData: true },
  );
  const mayCreate = usePermission('Profiles:Create');
  const { labels } = useTypeLabels();
  const onPhone = useBreakpointValue({ base: true, md: false }, { ssr: false }) ?? false;
  const total = list.data?.Pagination.TotalItems;
  // While a filter is being cleared, the empty answer on screen is still that filter's.
  const isEmptyAccount = total === 0 && !isFiltered && !list.isLoading;
  const clearFilters = () => change({ searchValue: null, filterType: null, filterGroup: null });

  const empty = isEmptyAccount
    ? {
        icon: Users,
        title: 'No profiles yet',
        description: mayCreate
          ? 'Bring in your residents, families and staff from a spreadsheet, or add them one at a time.'
          : 'Ask an administrator to import the roster.',
        action: mayCreate && <WaysToAdd first="import" />,
      }
    : {
        description: total ? 'The list ends before this page.' : 'Nobody matches the search and filters.',
        action: (
          <Button variant="outline" onClick={total ? () => change({}) : clearFilters}>
            {total ? 'Go to the first page' : 'Clear filters'}
          </Button>
        ),
      };

  return (
    <Page
      title="Profiles"
      purpose="The residents, families and staff whom you can reach."
      load={list}
      actions={mayCreate && !isEmptyAccount && <WaysToAdd first="add" />}
    >
      <DataTable
        label="Profiles"
        columns={profileColumns(labels, onPhone)}
        // After a failure, the rows of the previous filter must not pass for this one's.
        rows={list.error ? undefined : list.data?.Profiles}
        error={list.error}
        onRetry={() => list.mutate()}
        rowKey={(profile) => profile.CustomerProfileID}
        rowHref={(profile) => `/profiles/${profile.CustomerProfileID}/edit`}
        sort={{ field: query.sortField, direction: query.sortDirection }}
        onSort={({ field, direction }) => change({ sortField: field, sortDirection: direction })}
        toolbar={!isEmptyAccount && <ProfileFilters {...state} />}
        empty={empty}
        footer={
          list.data && (
            <Flex align="center" gap="3" wrap="wrap">
              <Box flex="1 1 18rem">
                <Paginator pagination={list.data.Pagination} delta={5} onPage={(page) => change({ page })} />
              </Box>
              <Select
                aria-label="Page size"
                width="9rem"
                options={PAGE_SIZES}
                value={query.perpage}
                onChange={({ target }) => change({ perpage: target.value })}
              />
            </Flex>
          )
        }
      />
    </Page>
  );
}
