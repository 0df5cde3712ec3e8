import { listTemplates, type Template, TEMPLATE_FILTERS } from '@hearthline/shared-api/content';
import { useApi, usePermission } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  HStack,
  Page,
  Paginator,
  SearchInput,
  Select,
  Tabs,
  templateColumns,
  Text,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { FileText, Tag, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { LabelBadges } from '../../../labels/label-badges';
import { LabelManager } from '../../../labels/label-manager';
import type { SendAction } from '../send/check-template';
import { TemplateCheck } from '../send/template-check';
import { editPath } from '../template-paths';
import { AddTemplateButton } from './add-template-button';
import { RowMenu } from './row-menu';
import { useDeleteTemplates } from './use-delete-templates';
import { useTemplateQuery } from './use-template-query';

const FILTERS = TEMPLATE_FILTERS.map((value) => ({ value, label: value === 'All' ? 'All fields' : value }));
const NONE: ReadonlySet<string> = new Set();

const HEADERS = {
  Announcements: {
    title: 'Templates',
    purpose: 'Messages that are written once and ready when you need them.',
  },
  Transaction: {
    title: 'Transactional Templates',
    purpose: 'Messages that another system, such as a visitor kiosk, sends to one person.',
    back: { to: '/templates', label: 'Templates' },
  },
};

export function TemplateList({ eventType }: { eventType: Template['EventType'] }) {
  const { query, filter, search } = useTemplateQuery(eventType);
  const list = useApi(listTemplates, { query }, { keepPreviousData: true, dedupingInterval: 0 });
  const time = useAccountTime();
  const [mayCreate, mayDelete] = [usePermission('Templates:Create'), usePermission('Templates:Delete')];
  const [sending, setSending] = useState<{ id: number; action: SendAction }>();
  const [isManagingLabels, setManagingLabels] = useState(false);
  const isTransactional = eventType === 'Transaction';

  // Nobody deletes rows that the tab or the search has hidden since.
  const scope = [useLocation().pathname, query.isDraft, query.filterType, query.filterValue].join();
  const [ticked, setTicked] = useState({ scope, keys: NONE });
  if (ticked.scope !== scope) setTicked({ scope, keys: NONE });
  const { keys } = ticked;
  const remove = useDeleteTemplates((ids) =>
    setTicked({ scope, keys: new Set([...keys].filter((key) => !ids.includes(Number(key)))) }),
  );

  const dateOf = (instant: string | null) =>
    instant ? (query.isDraft ? time.formatDateTime : time.formatDate)(instant) : 'Never';
  const { description, channels, lastUsed } = templateColumns(time.formatDate);
  const columns: (Column<Template> | false)[] = [
    { id: 'Name', header: 'Name', width: '16%', sortable: true, cell: ({ Name }) => Name.slice(0, 80) },
    isTransactional && { id: 'ID', header: 'ID', sortable: true, cell: ({ ID }) => ID },
    { ...description, width: '28%', sortable: true },
    channels,
    { id: 'Labels', header: 'Labels', cell: ({ Labels }) => <LabelBadges labels={Labels} /> },
    {
      id: 'ModifiedDateTimeUTC',
      header: 'Modified',
      sortable: true,
      hideOnPhone: !query.isDraft,
      cell: (row) => dateOf(row.ModifiedDateTimeUTC),
    },
    !query.isDraft && { ...lastUsed, sortable: true },
    {
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: (row) => (
        <RowMenu
          template={row}
          onSend={(action) => setSending({ id: row.ID, action })}
          onDelete={() => remove.one(row)}
        />
      ),
    },
  ];

  const isPastEnd = Boolean(list.data?.Pagination.TotalItems);
  const empty =
    isPastEnd || query.filterValue
      ? {
          action: (
            <Button variant="outline" onClick={() => filter(isPastEnd ? {} : { searchQuery: null })}>
              {isPastEnd ? 'Go to the first page' : 'Clear the search'}
            </Button>
          ),
        }
      : {
          icon: FileText,
          description: query.isDraft
            ? 'A template that you have not finished is kept here.'
            : mayCreate && 'Choose Add Template to write the first one.',
        };
  const tab = query.isDraft ? 'drafts' : 'templates';

  return (
    <Page
      {...HEADERS[eventType]}
      load={list}
      actions={
        <>
          {!isTransactional && (
            <Button asChild variant="ghost" hideBelow="md">
              <Link to="/transactionaltemplates">Transactional</Link>
            </Button>
          )}
          <Button variant="outline" onClick={() => setManagingLabels(true)}>
            <Tag aria-hidden /> Labels
          </Button>
          {mayCreate && <AddTemplateButton isTransactional={isTransactional} />}
        </>
      }
    >
      <Tabs.Root
        value={tab}
        onValueChange={({ value }) => filter({ isDraft: value === 'drafts' ? 1 : null })}
      >
        <Tabs.List>
          <Tabs.Trigger value="templates">Templates</Tabs.Trigger>
          <Tabs.Trigger value="drafts">Drafts</Tabs.Trigger>
        </Tabs.List>
        <Tabs.Content value={tab}>
          <DataTable
            label={query.isDraft ? 'Drafts' : 'Templates'}
            columns={columns.filter((column) => column !== false)}
            rows={
              list.error || list.data?.Data.some(({ IsDraft }) => IsDraft !== query.isDraft)
                ? undefined
                : list.data?.Data
            }
            error={list.error}
            onRetry={() => list.mutate()}
            rowKey={({ ID }) => ID}
            rowHref={editPath}
            selection={
              mayDelete
                ? { keys, onChange: (next) => setTicked({ scope, keys: next }), nameOf: ({ Name }) => Name }
                : undefined
            }
            sort={{ field: query.sortField, direction: query.sortDirection }}
            onSort={({ field, direction }) => filter({ sortField: field, sortDirection: direction })}
            empty={empty}
            toolbar={
              <>
                <SearchInput
                  flex="1 1 9rem"
                  label="Search templates"
                  placeholder="Search"
                  value={query.filterValue}
                  onChange={(text) => search(query.filterType, text)}
                />
                <Select
                  aria-label="Search by"
                  width="8.5rem"
                  options={FILTERS}
                  value={query.filterType}
                  onChange={({ target }) => search(target.value, query.filterValue)}
                />
                {keys.size > 0 && (
                  <HStack ms="auto" gap="3">
                    <Text textStyle="sm" role="status">
                      {keys.size} selected
                    </Text>
                    <Button
                      variant="outline"
                      loading={remove.isDeleting}
                      onClick={() => remove.many([...keys].map(Number), query.isDraft)}
                    >
                      <Trash2 aria-hidden /> Delete
                    </Button>
                  </HStack>
                )}
              </>
            }
            footer={
              list.data && (
                <Paginator pagination={list.data.Pagination} delta={5} onPage={(page) => filter({ page })} />
              )
            }
          />
        </Tabs.Content>
      </Tabs.Root>
      {!isTransactional && (
        <Button asChild variant="ghost" hideFrom="md">
          <Link to="/transactionaltemplates">Transactional templates</Link>
        </Button>
      )}
      {sending && <TemplateCheck {...sending} onClose={() => setSending(undefined)} />}
      {isManagingLabels && <LabelManager onClose={() => setManagingLabels(false)} />}
    </Page>
  );
}
