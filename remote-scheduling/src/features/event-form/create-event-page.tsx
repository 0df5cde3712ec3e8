import { getTemplate } from '@hearthline/shared-api/content';
import { callApi } from '@hearthline/shared-auth';
import { Notice, Page, Skeleton } from '@hearthline/shared-ui';
import { Navigate, useLocation } from 'react-router-dom';
import type { NewEventState } from '../../events/event-paths';
import { EventWizard } from './event-wizard';
import { useStartingPoint } from './use-starting-point';

function CreateEvent({ sourceTemplateId: id, StartDate, SendTime }: NewEventState) {
  const load = useStartingPoint(async () => (id ? callApi(getTemplate, { params: { id } }) : null));
  const template = load.data;
  const deleted = template?.DeletedRecipients ?? 0;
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
      {deleted > 0 && (
        <Notice status="warning">
          {deleted} of this template’s groups and profiles {deleted === 1 ? 'has' : 'have'} been deleted.
          Check who will get it.
        </Notice>
      )}
      {id && !template ? (
        <Skeleton h="96" />
      ) : (
        <EventWizard
          source={{ ...template, Type: 'Event', EventType: 'Announcements', StartDate, SendTime }}
        />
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
