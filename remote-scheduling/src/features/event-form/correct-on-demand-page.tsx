import { parseCalendarDate } from '@hearthline/shared-api';
import { getOccurrence, type Occurrence } from '@hearthline/shared-api/events';
import { callApi } from '@hearthline/shared-auth';
import { type MessageSource, useStartingPoint } from '@hearthline/shared-messages';
import { ErrorPage, Page, Skeleton } from '@hearthline/shared-ui';
import { Navigate, useParams } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import { contentPath } from '../../events/event-paths';
import { EventEditor } from './event-editor';

/** Only the line changes, unless the sender also chooses to call, text or mail. */
const correctionOf = (wrong: Occurrence): MessageSource => ({
  ...wrong,
  Corrects: { EventId: wrong.ID, Date: wrong.OccurrenceDate },
  EventType: 'Announcements',
  SendMode: 'Once',
  RRule: null,
  SendNow: true,
  StartDate: undefined,
  SendTime: undefined,
  VoiceContent: wrong.VoiceContent && { ...wrong.VoiceContent, SurveyResponses: [] },
  VoiceMessageType: 'OnDemand',
  smsSelected: false,
  emailSelected: false,
});

function CorrectOnDemand({ id, date }: { id: string; date: string }) {
  const load = useStartingPoint(() => callApi(getOccurrence, { params: { id, date } }));
  const wrong = load.data;
  if (wrong && !wrong.IsEmergency && !['OnDemand', 'Both'].includes(wrong.VoiceMessageType))
    return <Navigate to={contentPath(wrong.ID, date)} replace />;
  return (
    <Page
      title="Correct On Demand Message"
      purpose="These words take the place of the wrong ones on the line. The record of what was there stays."
      back={{ to: calendarPath(date), label: 'Calendar' }}
      load={load}
    >
      {wrong ? <EventEditor start={correctionOf(wrong)} /> : <Skeleton h="96" />}
    </Page>
  );
}

export default function CorrectOnDemandPage() {
  const { id = '', date = '' } = useParams();
  const day = parseCalendarDate(date);
  return day && /^\d{1,9}$/.test(id) ? <CorrectOnDemand id={id} date={day} /> : <ErrorPage status={404} />;
}
