import {
  deleteEvent,
  type EventSummary,
  REMOVE_EVENTS,
  SEND_EVENTS,
  stopSeries,
} from '@hearthline/shared-api/events';
import { useGate } from '@hearthline/shared-auth';
import { answersPath, contentPath, editPath, resultsPath } from '../event-paths';
import { useEndEvent } from '../use-end-event';

export type EventAction = { label: string } & ({ to: string } | { act: () => Promise<void> });

/** What this user may do with an event. The first is a link, which a click on its row follows. */
export function useEventActions(): (event: EventSummary) => EventAction[] {
  const [maySend, mayRemove] = [useGate(SEND_EVENTS), useGate(REMOVE_EVENTS)];
  const endEvent = useEndEvent();

  const stop = ({ ID: id, Name }: EventSummary) =>
    endEvent({
      of: { params: { id } },
      title: `Stop "${Name}"?`,
      message: 'Nothing more is sent, starting now. It stays in this list, with all that it has sent.',
      confirmLabel: 'Stop this series',
      end: (send) => send(stopSeries, { params: { id }, body: {} }),
      done: 'Event successfully stopped',
    });

  function remove({ ID: id, Name, EventType, NextSendDate, LastSendDate }: EventSummary) {
    const isSurvey = EventType === 'SimpleSurvey';
    const kept = `What it has sent is not called back, and stays in the calendar with its ${isSurvey ? 'answers' : 'report'}.`;
    return endEvent({
      of: { params: { id } },
      title: `Delete "${Name}"?`,
      message: [
        NextSendDate && 'Its coming messages will not be sent.',
        LastSendDate && kept,
        'This cannot be undone.',
      ]
        .filter(Boolean)
        .join(' '),
      confirmLabel: 'Delete',
      end: (send) => send(deleteEvent, { params: { id } }),
      done: isSurvey ? 'Survey successfully deleted' : 'Event successfully deleted',
    });
  }

  return (event) => {
    const { ID, EventType, NextSendDate, LastOccurrenceDate: last } = event;
    const [isSurvey, isSeries] = [EventType === 'SimpleSurvey', event.SendMode === 'Schedule'];
    const isPast = !isSeries && !NextSendDate;
    const hasMoreToSend = Boolean(NextSendDate) || event.Progress === 'Sending';
    const actions: (EventAction | false | null | '')[] = [
      isSurvey && last && { label: 'View Answers', to: answersPath(ID, last) },
      maySend && !isPast && { label: 'Edit', to: editPath(ID, EventType) },
      event.AsksToConfirm && last && { label: 'View Confirmations', to: answersPath(ID, last) },
      last && { label: isSeries ? 'View Latest Report' : 'View Report', to: resultsPath(ID, last) },
      { label: 'View Message Content', to: contentPath(ID, (isPast && last) || undefined) },
      mayRemove && isSeries && hasMoreToSend && { label: 'Stop this series', act: () => stop(event) },
      mayRemove && (isSurvey || isSeries || hasMoreToSend) && { label: 'Delete', act: () => remove(event) },
    ];
    return actions.flatMap((action) => action || []);
  };
}
