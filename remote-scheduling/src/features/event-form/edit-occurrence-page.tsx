import { parseCalendarDate } from '@hearthline/shared-api';
import { getOccurrence } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { describeMoment, useStartingPoint } from '@hearthline/shared-messages';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Navigate, useParams } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import { contentPath } from '../../events/event-paths';
import { EventEditor } from './event-editor';

function EditOccurrence({ id, date }: { id: string; date: string }) {
  const time = useAccountTime();
  const load = useStartingPoint(() => callApi(getOccurrence, { params: { id, date } }));
  const event = load.data;
  if (event && event.OccurrenceStatus !== 'Scheduled')
    return <Navigate to={contentPath(event.ID, date)} replace />;
  return (
    <Page
      title="Edit Occurrence"
      purpose={
        event &&
        `This changes only the message of ${describeMoment(`${event.StartDate}T${event.SendTime}`, time)}.`
      }
      back={{ to: calendarPath(event?.StartDate ?? date), label: 'Calendar' }}
      load={load}
    >
      {event ? (
        <EventEditor
          key={event.Version}
          start={{ ...event, SendMode: 'Once' }}
          stored={event}
          date={date}
          onReload={() => load.mutate()}
        />
      ) : (
        <Skeleton h="96" />
      )}
    </Page>
  );
}

export default function EditOccurrencePage() {
  const { id = '', date = '' } = useParams();
  const day = parseCalendarDate(date);
  return day && /^\d{1,9}$/.test(id) ? <EditOccurrence id={id} date={day} /> : <ErrorPage status={404} />;
}
