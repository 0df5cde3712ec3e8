import { LIBRARY_SEARCH_FIELDS, type LibraryEntry, listLibraryContent } from '@hearthline/shared-api/content';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  CHANNEL_ICONS,
  type Column,
  DataTable,
  HStack,
  IconButton,
  Input,
  Page,
  Paginator,
  SearchInput,
  Select,
  Text,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { LibraryBig, Pencil, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { AddContentMenu } from './add-content-menu';
import { DeleteDialog } from './delete-dialog';

const SEARCH_BY = [{ value: '', label: 'Name or description' }, ...LIBRARY_SEARCH_FIELDS];
const editPath = ({ ID }: LibraryEntry) => `/librarycontent/${ID}/edit`;

export default function LibraryPage() {
  const [params, change] = useUrlState();
  const time = useAccountTime();
  const mayUpdate = usePermission('Library:Update');
  const mayDelete = usePermission('Library:Delete');
  const [doomed, setDoomed] = useState<LibraryEntry>();
  const query = {
    page: Number(params.get('page')) || 1,
    searchField: params.get('searchField') ?? undefined,
    searchValue: params.get('searchValue') ?? '',
    sortField: params.get('sortField') ?? 'Name',
    sortDirection: params.get('sortDirection') === 'desc' ? 'desc' : 'asc',
  } as const;
  const load = useApi(listLibraryContent, { query }, { keepPreviousData: true });
  const pagination = load.data?.Pagination;
  const search = (searchValue: string) => change({ searchValue, page: null });

  // As after deleting the only row of the last page.
  useEffect(() => {
    if (
      pagination &&
      pagination.TotalPages > 0 &&
      pagination.Page > pagination.TotalPages &&
      pagination.Page === query.page
    )
      change({ page: pagination.TotalPages });
  }, [pagination, query.page, change]);

  const columns: Column<LibraryEntry>[] = [
    { id: 'Name', header: 'Name', sortable: true, width: '22%', cell: ({ Name }) => Name },
    {
      id: 'Type',
      header: 'Type',
      sortable: true,
      cell: ({ Type }) => {
        const Icon = CHANNEL_ICONS[Type];
        return (
          <HStack gap="1.5">
            <Icon size={16} aria-hidden /> {Type}
          </HStack>
        );
      },
    },
    {
      id: 'Description',
      header: 'Description',
      width: '20%',
      sortable: true,
      cell: ({ Description }) => Description && <Text lineClamp={2}>{Description}</Text>,
    },
    {
      id: 'Excerpt',
      header: 'Content',
      width: '24%',
      cell: ({ Excerpt }) => (
        <Text lineClamp={2} color="fg.muted">
          {Excerpt}
        </Text>
      ),
    },
    {
      id: 'ModifiedDateTimeUTC',
      header: 'Modified',
      sortable: true,
      hideOnPhone: true,
      cell: (entry) => time.formatDate(entry.ModifiedDateTimeUTC),
    },
    { id: 'ID', header: 'ID', hideOnPhone: true, cell: ({ ID }) => ID },
  ];
  if (mayUpdate || mayDelete)
    columns.push({
      id: 'actions',
      header: 'Actions',
      cell: (entry) => (
        <HStack gap="0">
          {mayUpdate && (
            <IconButton asChild size="sm" variant="ghost" title="Edit" aria-label={`Edit ${entry.Name}`}>
              <Link to={editPath(entry)}>
                <Pencil aria-hidden />
              </Link>
            </IconButton>
          )}
          {mayDelete && (
            <IconButton
              size="sm"
              variant="ghost"
              title="Delete"
              aria-label={`Delete ${entry.Name}`}
              onClick={() => setDoomed(entry)}
            >
              <Trash2 aria-hidden />
            </IconButton>
          )}
        </HStack>
      ),
    });

  return (
    <Page
      title="Library Content"
      purpose="Texts, calls and e-mails that are written once and used again."
      load={load}
      actions={<AddContentMenu />}
    >
      <DataTable
        label="Library content"
        columns={columns}
        rows={load.data?.Data}
        rowKey={({ ID }) => ID}
        rowHref={editPath}
        sort={{ field: query.sortField, direction: query.sortDirection }}
        onSort={({ field, direction }) => change({ sortField: field, sortDirection: direction, page: null })}
        empty={
          query.searchValue
            ? {
                action: (
                  <Button variant="outline" onClick={() => change({ searchValue: null, searchField: null })}>
                    Clear the search
                  </Button>
                ),
              }
            : {
                icon: LibraryBig,
                description: 'Keep the messages that you send often here.',
                action: <AddContentMenu />,
              }
        }
        toolbar={
          <>
            {query.searchField === 'ID' ? (
              <Input
                type="number"
                min={1}
                aria-label="Search by ID"
                placeholder="Search by ID"
                flex="1 1 14rem"
                maxW={{ md: 'sm' }}
                defaultValue={query.searchValue}
                onChange={({ target }) => search(target.value)}
              />
            ) : (
              <SearchInput label="Search the library" value={query.searchValue} onChange={search} />
            )}
            <Select
              aria-label="Search By"
              width={{ base: 'full', md: '13rem' }}
              options={SEARCH_BY}
              value={query.searchField ?? ''}
              onChange={({ target }) =>
                change({
                  searchField: target.value,
                  page: null,
                  ...(target.value === 'ID' && { searchValue: null }),
                })
              }
            />
          </>
        }
        footer={
          pagination && <Paginator pagination={pagination} delta={5} onPage={(page) => change({ page })} />
        }
      />
      {doomed && <DeleteDialog entry={doomed} onClose={() => setDoomed(undefined)} />}
    </Page>
  );
}
