import type { EventSummary } from '@hearthline/shared-api/events';
import { Button, type Column, DataTable, Paginator, SearchInput, Text } from '@hearthline/shared-ui';
import { type AccountTime, useAccountTime } from '@hearthline/shared-ui/time';
import type { ComponentProps, ReactNode } from 'react';
import { ChannelNames } from '../channel-names';
import { contentPath } from '../event-paths';
import { audienceOf, repeatOf } from '../event-words';
import { EventStatus } from './event-status';
import { RowMenu } from './row-menu';
import { useEventActions } from './use-event-actions';
import type { EventList } from './use-event-list';

function Remark({ children }: { children: ReactNode }) {
  return (
    <Text textStyle="xs" color="fg.muted">
      {children}
    </Text>
  );
}

function whenOf(event: EventSummary, time: AccountTime): ReactNode {
  const { NextSendDate, LastSendDate: last, Progress, RRule } = event;
  if (NextSendDate) return <Text whiteSpace="nowrap">{time.formatDateTime(NextSendDate)}</Text>;
  if (!last) return <Remark>{Progress === 'Sending' ? 'Waiting to leave' : 'Never sent'}</Remark>;
  return (
    <Text whiteSpace="nowrap" color="fg.muted">
      {RRule ? `Last on ${time.formatDate(last)}` : time.formatDateTime(last)}
    </Text>
  );
}

interface EventTableProps {
  label: string;
  list: EventList;
  /** For a list that is empty without a search. */
  empty: ComponentProps<typeof DataTable>['empty'];
  /** Filters beside the search. */
  children?: ReactNode;
}

export function EventTable({ label, list: { query, filter, load }, empty, children }: EventTableProps) {
  const time = useAccountTime();
  const actionsOf = useEventActions();

  const columns: Column<EventSummary>[] = [
    { id: 'Name', header: 'Name', width: '19%', sortable: true, cell: ({ Name }) => Name },
    {
      id: 'Recipients',
      header: 'To',
      cell: (event) => (
        <>
          <Text lineClamp={2}>{audienceOf(event)}</Text>
          <ChannelNames channels={event.Channels} />
        </>
      ),
    },
    {
      id: 'Repeats',
      header: 'Repeats',
      width: '18%',
      cell: (event) => (
        <>
          {repeatOf(event, time)}
          {event.StopDateLocal && (
            <Remark>
              {event.NextSendDate ? 'Stops' : 'Stopped'} {time.formatDate(event.StopDateLocal)}
            </Remark>
          )}
        </>
      ),
    },
    { id: 'NextSendDate', header: 'When', sortable: true, cell: (event) => whenOf(event, time) },
    { id: 'Status', header: 'Status', sortable: true, cell: (event) => <EventStatus event={event} /> },
    {
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: (event) => <RowMenu name={event.Name} actions={actionsOf(event)} />,
    },
  ];

  const isPastEnd = Boolean(load.data?.Pagination.TotalItems);
  const wayBack = (
    <Button variant="outline" onClick={() => filter(isPastEnd ? {} : { search: null })}>
      {isPastEnd ? 'Go to the first page' : 'Clear the search'}
    </Button>
  );
  // While another filter loads, the rows in hand are the last one's.
  const rows = load.error || (load.isLoading && !query.search) ? undefined : load.data?.Events;

  return (
    <DataTable
      label={label}
      columns={columns}
      rows={rows}
      error={load.error}
      onRetry={() => load.mutate()}
      rowKey={({ ID }) => ID}
      rowHref={(event) => actionsOf(event).find((action) => 'to' in action)?.to ?? contentPath(event.ID)}
      sort={query.sortField && { field: query.sortField, direction: query.sortDirection }}
      onSort={({ field, direction }) => filter({ sortField: field, sortDirection: direction })}
      empty={isPastEnd || query.search ? { action: wayBack } : empty}
      toolbar={
        <>
          <SearchInput
            flex="1 1 9rem"
            label={`Search ${label.toLowerCase()}`}
            placeholder="Search"
            value={query.search}
            onChange={(search) => filter({ search })}
          />
          {children}
        </>
      }
      footer={
        load.data && <Paginator pagination={load.data.Pagination} onPage={(page) => filter({ page })} />
      }
    />
  );
}
