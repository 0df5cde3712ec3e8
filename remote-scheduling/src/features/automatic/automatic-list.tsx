import { type EventSummary, REMOVE_EVENTS, SEND_EVENTS } from '@hearthline/shared-api/events';
import { useActiveSession, useGate } from '@hearthline/shared-auth';
import { Button, ChannelNames, type Column, DataTable, Flex, StatusBadge, Text } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Cake, Plus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { contentPath, editPath } from '../../events/event-paths';
import { AUTOMATIC_PATH, type useAutomaticEvents, useEndAutomaticEvent } from './use-automatic-events';
import { daysInWords, labelOf } from './watched-dates';

export function NewAutomaticEventButton() {
  if (!useGate(SEND_EVENTS)) return null;
  return (
    <Button asChild colorPalette="brand">
      <Link to={`${AUTOMATIC_PATH}/new`}>
        <Plus aria-hidden /> New Automatic Event
      </Link>
    </Button>
  );
}

function Aside({ children }: { children: string }) {
  return (
    <Text textStyle="xs" color="fg.muted" mt="0.5">
      {children}
    </Text>
  );
}

export function AutomaticList({ list }: { list: ReturnType<typeof useAutomaticEvents> }) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const { stop, remove } = useEndAutomaticEvent();
  const [mayEdit, mayEnd] = [useGate(SEND_EVENTS), useGate(REMOVE_EVENTS)];
  const action = (verb: string, { Name }: EventSummary) =>
    ({ size: 'sm', variant: 'ghost', px: '2.5', 'aria-label': `${verb} ${Name}` }) as const;

  const columns: Column<EventSummary>[] = [
    { id: 'Name', header: 'Name', width: '18%', cell: ({ Name }) => Name },
    {
      id: 'Date',
      header: 'Date',
      cell: (row) => (
        <>
          {row.AutomaticDate && labelOf(row.AutomaticDate, info)}
          <Aside>{daysInWords(row)}</Aside>
        </>
      ),
    },
    {
      id: 'Groups',
      header: 'Groups',
      cell: ({ SelectedGroups }) => SelectedGroups.map(({ Name }) => Name).join(', ') || 'No Recipients',
    },
    {
      id: 'SendTime',
      header: 'Time',
      cell: ({ SendTime }) => <Text whiteSpace="nowrap">{time.formatTime(`2000-01-01T${SendTime}`)}</Text>,
    },
    { id: 'Channels', header: 'Channels', cell: ({ Channels }) => <ChannelNames channels={Channels} /> },
    {
      id: 'Status',
      header: 'Status',
      cell: ({ Status, StopDateLocal }) => (
        <>
          <StatusBadge tone={Status === 'Active' ? 'success' : 'neutral'}>{Status}</StatusBadge>
          {StopDateLocal && (
            <Aside>{`${Status === 'Active' ? 'Stops on' : 'Since'} ${time.formatDate(StopDateLocal)}`}</Aside>
          )}
        </>
      ),
    },
  ];
  if (mayEdit || mayEnd)
    columns.push({
      id: 'Actions',
      header: 'Actions',
      align: 'end',
      cell: (row) => (
        <Flex justify={{ md: 'end' }} mx="-2.5">
          {mayEnd && row.Status === 'Active' && (
            <Button {...action('Stop', row)} onClick={() => stop(row)}>
              Stop
            </Button>
          )}
          {mayEdit && (
            <Button asChild {...action('Edit', row)}>
              <Link to={editPath(row.ID, row.EventType)}>Edit</Link>
            </Button>
          )}
          {mayEnd && (
            <Button {...action('Delete', row)} onClick={() => remove(row)}>
              Delete
            </Button>
          )}
        </Flex>
      ),
    });

  return (
    <DataTable
      label="Automatic events"
      columns={columns}
      rows={list.data?.Events}
      rowKey={({ ID }) => ID}
      rowHref={({ ID, EventType }) => (mayEdit ? editPath(ID, EventType) : contentPath(ID))}
      error={list.error}
      onRetry={() => list.mutate()}
      empty={{
        icon: Cake,
        description: mayEdit
          ? 'Choose New Automatic Event to greet people on their birthday, or to remind staff of a date that expires.'
          : 'Nobody has set up an automatic event yet.',
      }}
    />
  );
}
