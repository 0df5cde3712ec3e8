import { formatPhone } from '@hearthline/shared-api';
import type { Channel } from '@hearthline/shared-api/events';
import {
  type ChannelSummary,
  DELIVERY_STATUSES,
  type DeliveryResult,
  type FoundResults,
} from '@hearthline/shared-api/reports';
import { useActiveSession } from '@hearthline/shared-auth';
import {
  Button,
  type Column,
  DataTable,
  type Load,
  Paginator,
  SearchInput,
  Select,
  Text,
  useBreakpointValue,
  useUrlState,
} from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Ban, Clock } from 'lucide-react';
import { useState } from 'react';
import { usePaging } from '../../paging/use-paging';
import { DeliveryStatusBadge, statusWord } from './delivery-status-badge';
import { detailsOf } from './result-details';
import { resultsQuery } from './use-event-results';

const FEW_ROWS = 3;

function useColumns(channel: Channel, all: DeliveryResult[], isEmergency: boolean): Column<DeliveryResult>[] {
  const { UserTypeMappings } = useActiveSession().info.AccountDetail;
  const { formatDateTime } = useAccountTime();
  const unbroken = (text: string) =>
    text && (
      <Text as="span" whiteSpace="nowrap">
        {text}
      </Text>
    );
  return [
    {
      id: 'name',
      header: 'Name',
      width: '18%',
      cell: (row) => (
        <>
          <div>{`${row.FirstName} ${row.LastName}`}</div>
          <Text
            textStyle="xs"
            color="fg.muted"
            fontWeight="normal"
            lineClamp="1"
            wordBreak="break-all"
            title={row.ProfileId}
          >
            ID {row.ProfileId}
          </Text>
        </>
      ),
    },
    {
      id: 'type',
      header: 'Type',
      cell: (row) => UserTypeMappings[row.UserType] + (row.Room && `, room ${row.Room}`),
    },
    channel === 'Email'
      ? { id: 'to', header: 'Email', cell: (row) => row.ToEmail }
      : {
          id: 'to',
          header: 'Phone',
          cell: (row) => (
            <div>
              {unbroken(formatPhone(row.PhoneNumber))}
              <Text textStyle="xs" color="fg.muted">
                {row.DeliveryMethod}
              </Text>
              {row.FromNumber && row.Status !== 'Skipped' && (
                <Text textStyle="xs" color="fg.muted" whiteSpace="nowrap">
                  From {formatPhone(row.FromNumber)}
                </Text>
              )}
            </div>
          ),
        },
    { id: 'status', header: 'Status', cell: (row) => <DeliveryStatusBadge status={row.Status} /> },
    { id: 'details', header: 'Details', width: '24%', cell: (row) => detailsOf(row, all, isEmergency) },
    {
      id: 'sent',
      header: 'Time',
      cell: (row) => row.SentDateUTC && unbroken(formatDateTime(row.SentDateUTC)),
    },
  ];
}

interface ResultsTableProps {
  channel: Channel;
  results: Load & { data?: FoundResults };
  sendStatus: ChannelSummary['Status'] | undefined;
  isEmergency: boolean;
}

export function ResultsTable({ channel, results, sendStatus, isEmergency }: ResultsTableProps) {
  const [params, change] = useUrlState();
  const { search, status = '' } = resultsQuery(params);
  const found = results.data;
  const isPhone = useBreakpointValue({ base: true, md: false }, { ssr: false });
  const [isOpen, setOpen] = useState(['search', 'status', 'page'].some((name) => params.has(name)));
  const onPage = usePaging(found?.Pagination);
  const statusOptions = DELIVERY_STATUSES.flatMap((value) => {
    const count = found?.Statuses[value];
    return count || value === status ? [{ value, label: `${statusWord(value)} (${count ?? 0})` }] : [];
  });

  function emptyState() {
    if (sendStatus === 'Scheduled')
      return {
        icon: Clock,
        title: 'Not sent yet',
        description: 'Each person appears here as soon as sending starts.',
      };
    if (!DELIVERY_STATUSES.some((one) => found?.Statuses[one]))
      return sendStatus === 'Cancelled' || sendStatus === 'Missed'
        ? { icon: Ban, title: 'Not sent', description: 'Sending never started.' }
        : { description: 'Nobody was on the list for this message.' };
    return {
      action: (
        <Button variant="outline" onClick={() => change({ search: null, status: null })}>
          Remove Filters
        </Button>
      ),
    };
  }

  const columns = useColumns(channel, found ? [...found.Results, ...found.OtherCalls] : [], isEmergency);
  // A phone shows each row as a card, and the people above have said what matters.
  if (isPhone && !isOpen && found && found.Results.length > FEW_ROWS)
    return (
      <Button variant="outline" onClick={() => setOpen(true)}>
        Show each of the {found.Pagination.TotalItems.toLocaleString('en-US')} rows
      </Button>
    );

  return (
    <DataTable
      label={`${channel} results`}
      columns={columns}
      rows={found?.Results}
      rowKey={(row) => row.DeliveryId}
      error={results.error}
      onRetry={results.mutate}
      empty={emptyState()}
      toolbar={
        <>
          <SearchInput
            label="Search people"
            value={search}
            onChange={(text) => change({ search: text, page: null })}
          />
          <Select
            aria-label="Status"
            width={{ base: 'full', md: '48' }}
            options={[{ value: '', label: 'All statuses' }, ...statusOptions]}
            value={status}
            onChange={({ target }) => change({ status: target.value, page: null })}
          />
        </>
      }
      footer={
        <>
          {found && <Paginator pagination={found.Pagination} onPage={onPage} />}
          <Text textStyle="xs" color="fg.muted">
            Event ID {found?.Results[0]?.EventId}
          </Text>
        </>
      }
    />
  );
}
