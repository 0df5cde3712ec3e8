import { SEND_EVENTS } from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { Button, Page, Select } from '@hearthline/shared-ui';
import { CalendarDays, Plus } from 'lucide-react';
import { Link } from 'react-router-dom';
import { EventTable } from '../../events/list/event-table';
import { useEventList } from '../../events/list/use-event-list';
import { useListAddress } from '../../events/use-list-address';

const STATUS_OPTIONS = [
  { value: '', label: 'All events' },
  { value: 'Active', label: 'Still to send' },
  { value: 'Complete', label: 'Finished' },
  { value: 'Stopped', label: 'Stopped' },
];

export default function EventsPage() {
  const status = useListAddress().chosen('statusType', ['Active', 'Complete', 'Stopped']);
  const list = useEventList('Announcements', status ?? 'All');
  const maySend = useGate(SEND_EVENTS);
  const showAll = (
    <Button variant="outline" onClick={() => list.filter({ statusType: null })}>
      Show all events
    </Button>
  );

  return (
    <Page
      title="Events"
      purpose="Messages that are scheduled, repeat or have gone out."
      load={list.load}
      actions={
        maySend && (
          <Button asChild>
            <Link to="/CalendarEvent">
              <Plus aria-hidden /> New Event
            </Link>
          </Button>
        )
      }
    >
      <EventTable
        label="Events"
        list={list}
        empty={
          status
            ? { action: showAll }
            : { icon: CalendarDays, description: maySend && 'Choose New Event to schedule the first one.' }
        }
      >
        <Select
          aria-label="Status"
          width="9.5rem"
          options={STATUS_OPTIONS}
          value={status ?? ''}
          onChange={({ target }) => list.filter({ statusType: target.value })}
        />
      </EventTable>
    </Page>
  );
}
