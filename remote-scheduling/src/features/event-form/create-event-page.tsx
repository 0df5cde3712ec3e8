import { getTemplate } from '@hearthline/shared-api/content';
import { callApi } from '@hearthline/shared-auth';
import { DeletedRecipients, useStartingPoint } from '@hearthline/shared-messages';
import { Page, Skeleton } from '@hearthline/shared-ui';
import { Navigate, useLocation } from 'react-router-dom';
import type { NewEventState } from '../../events/event-paths';
import { EventEditor } from './event-editor';

function CreateEvent({ sourceTemplateId: id, StartDate, SendTime }: NewEventState) {
  const load = useStartingPoint(async () => (id ? callApi(getTemplate, { params: { id } }) : null));
  const template = load.data;
  return (
    <Page
      title="New Event"
      purpose={
        template
          ? `A copy of the template “${template.Name}”, which stays as it is.`
          : 'Take the steps in any order. Nothing is sent until you have reviewed it.'
      }
      back={{ to: '/calendar', label: 'Calendar' }}
      load={load}
    >
      <DeletedRecipients count={template?.DeletedRecipients} />
      {id && !template ? (
        <Skeleton h="96" />
      ) : (
        <EventEditor start={{ ...template, EventType: 'Announcements', StartDate, SendTime }} />
      )}
    </Page>
  );
}

export default function CreateEventPage() {
  const state = (useLocation().state ?? {}) as NewEventState;
  const id = state.sourceTemplateType === 'Blank' ? undefined : state.sourceTemplateId;
  if (!id && state.sourceTemplateType !== 'Blank') return <Navigate to="/calendar" replace />;
  return <CreateEvent key={id} {...state} sourceTemplateId={id} />;
}
