import { parseCalendarDate } from '@hearthline/shared-api';
import {
  type Event,
  getEvent,
  getOccurrence,
  isAutomatic,
  type Occurrence,
  SEND_EVENTS,
} from '@hearthline/shared-api/events';
import { useApi, useGate, usePermission } from '@hearthline/shared-auth';
import { Button, ErrorPage, Page, Section, Skeleton } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { Link, useParams } from 'react-router-dom';
import { calendarPath } from '../../events/calendar-path';
import { ChannelContent } from './content/channel-content';
import { Facts } from './content/facts';
import { editPath, occurrencePath, resultsPath } from '../../events/event-paths';
import { audienceOf, repeatOf } from '../../events/event-words';
import { LineButtons } from '../../events/line-buttons';

const WHEN = { Scheduled: 'Goes out', Started: 'Sent', Missed: 'Missed', Cancelled: 'Cancelled' };

function listOf(event?: Event) {
  if (isAutomatic(event?.EventType)) return { to: '/events/automatic', label: 'Automatic Events' };
  return event?.EventType === 'SimpleSurvey'
    ? { to: '/events/survey', label: 'Surveys' }
    : { to: '/events', label: 'Events' };
}

function Actions({ event, occurrence }: { event: Event; occurrence?: Occurrence }) {
  const { ID, EventType, RRule } = event;
  const isUnsent = occurrence ? occurrence.OccurrenceStatus === 'Scheduled' : Boolean(event.NextSendDate);
  const mayEdit = useGate(SEND_EVENTS) && isUnsent;
  const reported = occurrence ? !isUnsent && occurrence.OccurrenceDate : event.LastOccurrenceDate;
  const isOneOfSeries = occurrence && RRule && !isAutomatic(EventType);
  return (
    <>
      {reported && (
        <Button asChild variant="outline">
          <Link to={resultsPath(ID, reported)}>
            {RRule && !occurrence ? 'View Latest Report' : 'View Report'}
          </Link>
        </Button>
      )}
      {(event.IsEmergency || ['OnDemand', 'Both'].includes(event.VoiceMessageType)) && (
        <LineButtons id={ID} date={reported || undefined} />
      )}
      {mayEdit && (
        <Button asChild>
          <Link to={isOneOfSeries ? occurrencePath(ID, occurrence.OccurrenceDate) : editPath(ID, EventType)}>
            {isOneOfSeries ? 'Edit this Occurrence' : 'Edit'}
          </Link>
        </Button>
      )}
    </>
  );
}

function MessageContent({ id, date }: { id: string; date?: string }) {
  const ofEvent = useApi(getEvent, date ? null : { params: { id } });
  const ofOccurrence = useApi(getOccurrence, date ? { params: { id, date } } : null);
  const occurrence = ofOccurrence.data;
  const event = occurrence ?? ofEvent.data;
  const time = useAccountTime();
  const hasCalendar = usePermission('Calendar:Read');
  const back = date ? { to: calendarPath(occurrence?.StartDate ?? date), label: 'Calendar' } : listOf(event);
  const when = occurrence
    ? { [WHEN[occurrence.OccurrenceStatus]]: time.formatDateTime(occurrence.SendDateTimeUtc) }
    : { 'Next send': event?.NextSendDate && time.formatDateTime(event.NextSendDate) };

  return (
    <Page
      narrow
      title="Message Content"
      purpose="The message as it was written. Merge fields are filled in for each person."
      back={hasCalendar ? back : undefined}
      actions={event && <Actions event={event} occurrence={occurrence} />}
      load={date ? ofOccurrence : ofEvent}
    >
      {event ? (
        <>
          <Section title={event.Name} description={event.Description} overflowWrap="anywhere">
            <Facts
              facts={{
                ...when,
                // An occurrence has its own date and time in place of those that the rule counts from.
                Repeats: !occurrence && !isAutomatic(event.EventType) && repeatOf(event, time),
                Series:
                  occurrence?.RRule &&
                  occurrence.IsEdited &&
                  'This occurrence was changed apart from its series.',
                'Taken off the line':
                  occurrence?.OffTheLineDateUTC && time.formatDateTime(occurrence.OffTheLineDateUTC),
                Priority: event.IsEmergency && 'Emergency',
                To: (isAutomatic(event.EventType) ? 'Those whose date it is in ' : '') + audienceOf(event),
                Location: event.Location,
                Labels: event.Labels.map(({ Name }) => Name).join(', '),
                Language: event.SourceLanguage !== 'English' && event.SourceLanguage,
                'Saved by': event.Author,
              }}
            />
          </Section>
          <ChannelContent event={event} />
        </>
      ) : (
        <>
          <Skeleton h="40" borderRadius="l3" />
          <Skeleton h="56" borderRadius="l3" />
        </>
      )}
    </Page>
  );
}

export default function MessageContentPage() {
  const { id = '', date } = useParams();
  const day = date && parseCalendarDate(date);
  if (day === null || !/^\d{1,9}$/.test(id)) return <ErrorPage status={404} />;
  return <MessageContent id={id} date={day} />;
}
