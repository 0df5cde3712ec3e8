import { listProfiles, PROFILE_PAGE_SIZES } from '@hearthline/shared-api/people';
import { useActiveSession, useApi, useFeature, usePermission } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  DataTable,
  Flex,
  Notice,
  Page,
  Paginator,
  Select,
  useBreakpointValue,
} from '@hearthline/shared-ui';
import { Columns3, FileUp, Plus, Users } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router-dom';
import { BulkActions, useBulkRights } from './bulk-actions';
import { ColumnsDialog } from './columns-dialog';
import { ExportButton } from './export-button';
import { fullName } from '../../profile/profile-facts';
import { ProfileFilters } from './profile-filters';
import { asCard, useProfileColumns } from './use-profile-columns';
import { useProfileQuery } from './use-profile-query';
import { useSelection } from './use-selection';
import { useTableLayout } from './use-table-layout';

const PAGE_SIZES = PROFILE_PAGE_SIZES.map((size) => ({ value: String(size), label: `${size} per page` }));

function WaysToAdd({ first }: { first: 'import' | 'add' }) {
  const { CaremergeFacilityID } = useActiveSession().info.AccountDetail;
  const isSynced = useFeature('caremerge-profile-sync') && CaremergeFacilityID > 0;
  const look = (way: typeof first) =>
    way === first ? { colorPalette: 'brand' } : ({ variant: 'outline' } as const);
  return (
    <>
      <Button asChild {...look('import')} hideBelow={first === 'import' ? undefined : 'sm'}>
        <Link to="/administration/import">
          <FileUp aria-hidden /> Import
        </Link>
      </Button>
      <Button asChild {...look('add')}>
        <Link to={isSynced ? '/profiles/add' : '/profiles/new'}>
          <Plus aria-hidden /> Add New Profile
        </Link>
      </Button>
    </>
  );
}

export default function ProfilesPage() {
  const state = useProfileQuery();
  const { query, change, isFiltered } = state;
  const list = useApi(listProfiles, { query }, { keepPreviousData: true });
  // A link may outlive its group, which is all that this call can fail to find.
  const isGroupGone = Boolean(query.filterGroup) && list.error?.status === 404;
  const [hasLostGroup, setLostGroup] = useState(false);
  if (isGroupGone && !hasLostGroup) setLostGroup(true);
  const dropGroup = useEffectEvent(() => change({ filterGroup: null }));
  useEffect(() => void (isGroupGone && dropGroup()), [isGroupGone]);
  const mayCreate = usePermission('Profiles:Create');
  const { mayGroup, mayDelete } = useBulkRights();
  const selection = useSelection(state.filter);
  const allColumns = useProfileColumns();
  const table = useTableLayout(allColumns.map(({ id }) => id));
  const columns = table.layout.profileDisplayedColumns.flatMap((id) =>
    allColumns.filter((column) => column.id === id),
  );
  const [isCustomizing, setCustomizing] = useState(false);
  const onPhone = useBreakpointValue({ base: true, md: false }, { ssr: false }) ?? false;
  const total = list.data?.Pagination.TotalItems;
  // While a filter is being cleared, the empty answer on screen is still that filter's.
  const hasNoCurrent = total === 0 && !isFiltered && !list.isLoading;
  const archived = useApi(
    listProfiles,
    hasNoCurrent ? { query: { filterStatus: 'Archived', perpage: 1 } } : null,
  );
  const isEmptyAccount = hasNoCurrent && !archived.data?.Pagination.TotalItems;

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
        action: (Boolean(total) || !query.filterStatus) && (
          <Button variant="outline" onClick={() => change(total ? {} : { filterStatus: 'All' })}>
            {total ? 'Go to the first page' : 'Look among the archived too'}
          </Button>
        ),
      };

  const tools = (
    <Button variant="outline" aria-label="Customize columns" onClick={() => setCustomizing(true)}>
      <Columns3 aria-hidden /> Columns
    </Button>
  );

  return (
    <Page
      title="Profiles"
      purpose="The residents, families and staff whom you can reach."
      load={isGroupGone ? undefined : list}
      actions={
        !isEmptyAccount && (
          <>
            <ExportButton {...state} />
            {mayCreate && <WaysToAdd first="add" />}
          </>
        )
      }
    >
      {hasLostGroup && !query.filterGroup && (
        <Notice status="warning" title="That group no longer exists">
          The list is not filtered by a group.
        </Notice>
      )}
      <DataTable
        label="Profiles"
        columns={onPhone ? asCard(columns) : columns}
        // After a failure, the rows of the previous filter must not pass for this one's.
        rows={list.error ? undefined : list.data?.Profiles}
        error={isGroupGone ? undefined : list.error}
        onRetry={() => list.mutate()}
        rowKey={(profile) => profile.CustomerProfileID}
        rowHref={(profile) => `/profiles/${profile.CustomerProfileID}/edit`}
        selection={
          mayGroup || mayDelete
            ? { keys: selection.ids, onChange: selection.set, nameOf: fullName }
            : undefined
        }
        sort={{ field: query.sortField, direction: query.sortDirection }}
        onSort={({ field, direction }) => change({ sortField: field, sortDirection: direction })}
        toolbar={!isEmptyAccount && <ProfileFilters state={state} tools={tools} />}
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
      {selection.ids.size > 0 && <BulkActions selection={selection} total={total ?? 0} />}
      {isCustomizing && (
        <ColumnsDialog
          headers={Object.fromEntries(allColumns.map(({ id, header }) => [id, header]))}
          table={table}
          onClose={() => setCustomizing(false)}
        />
      )}
    </Page>
  );
}
