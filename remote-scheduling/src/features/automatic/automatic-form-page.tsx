import { getEvent, isAutomatic } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { useStartingPoint } from '@hearthline/shared-messages';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { Navigate, useParams } from 'react-router-dom';
import { editPath } from '../../events/event-paths';
import { AutomaticForm } from './automatic-form';
import { AUTOMATIC_PATH } from './use-automatic-events';

const back = { to: AUTOMATIC_PATH, label: 'Automatic Events' };

function EditAutomaticEvent({ id }: { id: string }) {
  const load = useStartingPoint(() => callApi(getEvent, { params: { id } }));
  const event = load.data;
  if (event && !isAutomatic(event.EventType))
    return <Navigate to={editPath(event.ID, event.EventType)} replace />;
  return (
    <Page
      title="Edit Automatic Event"
      purpose="Changes hold for what has not been sent yet."
      back={back}
      load={load}
    >
      {event ? <AutomaticForm event={event} /> : <Skeleton h="96" />}
    </Page>
  );
}

export default function AutomaticFormPage() {
  const { id } = useParams();
  if (id) return /^\d{1,9}$/.test(id) ? <EditAutomaticEvent key={id} id={id} /> : <ErrorPage status={404} />;
  return (
    <Page
      title="New Automatic Event"
      purpose="Write it once, and each person gets it when their date comes."
      back={back}
    >
      <AutomaticForm />
    </Page>
  );
}
