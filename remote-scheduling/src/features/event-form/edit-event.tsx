import { getEvent } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { isBroadcast, useStartingPoint } from '@hearthline/shared-messages';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { Navigate } from 'react-router-dom';
import { asBroadcast } from '../../broadcast/starter';
import { contentPath, editPath } from '../../events/event-paths';
import { EventEditor } from './event-editor';

const KINDS = {
  Announcements: { title: 'Edit Event', back: { to: '/events', label: 'Events' } },
  SimpleSurvey: { title: 'Edit Survey', back: { to: '/events/survey', label: 'Surveys' } },
};

/** A whole event or survey. One of another kind, or one that has gone, leads to its own page. */
export function EditEvent({ id, kind }: { id: string; kind: keyof typeof KINDS }) {
  const isId = /^\d{1,9}$/.test(id);
  const load = useStartingPoint(async () => (isId ? callApi(getEvent, { params: { id } }) : null));
  const event = load.data;
  if (!isId) return <ErrorPage status={404} />;
  if (event && event.EventType !== kind) return <Navigate to={editPath(event.ID, event.EventType)} replace />;
  if (event && !event.RRule && !event.NextSendDate)
    return <Navigate to={contentPath(event.ID, event.LastOccurrenceDate ?? undefined)} replace />;
  const isQuick = Boolean(event && isBroadcast(event));
  return (
    <Page
      {...KINDS[kind]}
      {...(isQuick && { title: 'Edit Broadcast' })}
      purpose={
        event?.RRule
          ? 'This changes the whole series. Dates that were sent, deleted or changed by themselves stay as they are, unless you choose otherwise.'
          : 'It can be changed until it is sent.'
      }
      load={load}
    >
      {event ? (
        <EventEditor
          key={event.Version}
          start={isQuick ? asBroadcast(event) : event}
          stored={event}
          isBroadcast={isQuick}
          onReload={() => load.mutate()}
        />
      ) : (
        <Skeleton h="96" />
      )}
    </Page>
  );
}
