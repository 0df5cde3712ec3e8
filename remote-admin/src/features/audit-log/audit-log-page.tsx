import {
  type AuditKind,
  type AuditLogEntry,
  exportAuditLog,
  listAuditLog,
} from '@hearthline/shared-api/audit';
import { callApi, useApi, useGate } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  type Column,
  DataTable,
  Flex,
  Page,
  Paginator,
  saveFile,
  SearchInput,
  Select,
  Text,
  toast,
} from '@hearthline/shared-ui';
import { DateRangeInput } from '@hearthline/shared-ui/dates';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Download } from 'lucide-react';
import { useState } from 'react';
import { WhenAndWho } from '../../lists/cells';
import { useAuditFilter } from './use-audit-filter';

const KIND_LABELS: Record<AuditKind | '', string> = {
  '': 'Everything',
  SignIns: 'Sign-ins',
  Messages: 'Messages',
  Changes: 'Changes',
  Views: 'Records opened',
  Exports: 'Exports',
  Refusals: 'Refusals',
};
const KINDS = Object.entries(KIND_LABELS).map(([value, label]) => ({ value, label }));

const SCOPES = [
  { value: '', label: 'This account' },
  { value: 'installation', label: 'The installation' },
];

const INSTANT = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g;

function EntryDetails({ entry }: { entry: AuditLogEntry }) {
  const { formatDateTime } = useAccountTime();
  const text = entry.Summary.replace(INSTANT, (at) => formatDateTime(at));
  return <Text overflowWrap="anywhere">{text}</Text>;
}

const COLUMNS: Column<AuditLogEntry>[] = [
  { id: 'what', header: 'What', width: '11rem', cell: (entry) => entry.Description },
  {
    id: 'subject',
    header: 'Subject',
    width: '15rem',
    cell: (entry) => (
      <Text overflowWrap="anywhere" minW={{ xl: '12.5rem' }}>
        {entry.About}
      </Text>
    ),
  },
  { id: 'when', header: 'When', cell: (entry) => <WhenAndWho at={entry.At} /> },
  {
    id: 'who',
    header: 'Who',
    cell: ({ UserName, Address }) => (
      <Box>
        {UserName || 'Unknown'}
        <Text textStyle="xs" color="fg.muted">
          {Address}
        </Text>
      </Box>
    ),
  },
  {
    id: 'details',
    header: 'Details',
    cell: (entry) => <EntryDetails entry={entry} />,
  },
];

export default function AuditLogPage() {
  const { filter, page, change } = useAuditFilter();
  const log = useApi(listAuditLog, { query: { ...filter, page } }, { keepPreviousData: true });
  const isSuper = useGate({ role: 'Super' });
  const [isExporting, setExporting] = useState(false);

  async function exportLog() {
    setExporting(true);
    await callApi(exportAuditLog, { query: filter }).then(
      (file) => saveFile('audit-log.csv', file),
      toast.error,
    );
    setExporting(false);
    await log.mutate();
  }

  return (
    <Page
      title="Audit Log"
      purpose="Who signed in, sent, exported or changed what. Nobody can alter it."
      load={log}
      actions={
        <Button variant="outline" loading={isExporting} onClick={exportLog}>
          <Download aria-hidden /> Export Data
        </Button>
      }
    >
      <DataTable
        label="Audit log"
        columns={COLUMNS}
        rows={log.error ? undefined : log.data?.Entries}
        rowKey={(entry) => entry.Id}
        error={log.error}
        onRetry={() => log.mutate()}
        empty={{
          description: 'Nothing matches the search and filters.',
          action: (
            <Button
              variant="outline"
              onClick={() => change({ search: null, kind: null, start: null, end: null })}
            >
              Clear filters
            </Button>
          ),
        }}
        toolbar={
          <Flex w="full" wrap="wrap" align="flex-end" gap="3">
            <SearchInput
              label="Search the audit log"
              value={filter.search}
              onChange={(search) => change({ search })}
            />
            <Select
              aria-label="Kind"
              width="9.5rem"
              options={KINDS}
              value={filter.kind ?? ''}
              onChange={({ target }) => change({ kind: target.value })}
            />
            <Box w={{ base: 'full', md: '17rem' }}>
              <DateRangeInput
                label="Dates"
                value={{ start: filter.start ?? '', end: filter.end ?? '' }}
                onChange={({ start, end }) => change({ start, end })}
              />
            </Box>
            {isSuper && (
              <Select
                aria-label="Scope"
                width="9.5rem"
                options={SCOPES}
                value={filter.scope ?? ''}
                onChange={({ target }) => change({ scope: target.value })}
              />
            )}
          </Flex>
        }
        footer={
          log.data && (
            <Paginator pagination={log.data.Pagination} delta={5} onPage={(next) => change({ page: next })} />
          )
        }
      />
    </Page>
  );
}
