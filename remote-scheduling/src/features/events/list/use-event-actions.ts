import {
  deleteEvent,
  type EventSummary,
  getEvent,
  listCalendarEntries,
  listEvents,
  REMOVE_EVENTS,
  SEND_EVENTS,
  stopSeries,
} from '@hearthline/shared-api';
import { callApi, useGate, useRefresh } from '@hearthline/shared-auth';
import { toast, useConfirm } from '@hearthline/shared-ui';
import { answersPath, contentPath, editPath, resultsPath } from '../event-paths';
import { BEGUN_GOES_ON } from '../event-words';

export type EventAction = { label: string } & ({ to: string } | { act: () => Promise<void> });

/** What this user may do with an event. The first is a link, which a click on its row follows. */
export function useEventActions(): (event: EventSummary) => EventAction[] {
  const [maySend, mayRemove] = [useGate(SEND_EVENTS), useGate(REMOVE_EVENTS)];
  const confirm = useConfirm();
  const refresh = useRefresh();

  async function carryOut(request: Promise<unknown>, success: string) {
    try {
      await request;
      toast.success(success);
    } catch (error) {
      toast.error(error);
    }
    await refresh(listEvents, getEvent, listCalendarEntries);
  }

  async function stop({ ID, Name }: EventSummary) {
    const isSure = await confirm({
      title: `Stop "${Name}"?`,
      message: `Nothing new is sent, starting now. It stays in this list, with all that it has sent. ${BEGUN_GOES_ON}`,
      confirmLabel: 'Stop this series',
      destructive: true,
    });
    if (isSure)
      await carryOut(callApi(stopSeries, { params: { id: ID }, body: {} }), 'Event successfully stopped');
  }

  async function remove({ ID, Name, EventType, NextSendDate, LastOccurrenceDate }: EventSummary) {
    const isSurvey = EventType === 'SimpleSurvey';
    const kept = `What it has sent is not called back, and stays in the calendar with its ${isSurvey ? 'answers' : 'report'}. ${BEGUN_GOES_ON}`;
    const isSure = await confirm({
      title: `Delete "${Name}"?`,
      message: [
        NextSendDate && 'Its coming messages will not be sent.',
        LastOccurrenceDate && kept,
        'This cannot be undone.',
      ]
        .filter(Boolean)
        .join(' '),
      confirmLabel: 'Delete',
      destructive: true,
    });
    const success = isSurvey ? 'Survey successfully deleted' : 'Event successfully deleted';
    if (isSure) await carryOut(callApi(deleteEvent, { params: { id: ID } }), success);
  }

  return (event) => {
    const { ID, EventType, NextSendDate, LastOccurrenceDate: last } = event;
    const [isSurvey, isSeries] = [EventType === 'SimpleSurvey', event.SendMode === 'Schedule'];
    const isPast = !isSeries && !NextSendDate;
    const actions: (EventAction | false | null | '')[] = [
      isSurvey && last && { label: 'View Answers', to: answersPath(ID, last) },
      maySend && !isPast && { label: 'Edit', to: editPath(ID, EventType) },
      event.AsksToConfirm && last && { label: 'View Confirmations', to: answersPath(ID, last) },
      last && { label: isSeries ? 'View Latest Report' : 'View Report', to: resultsPath(ID, last) },
      { label: 'View Message Content', to: contentPath(ID, (isPast && last) || undefined) },
      mayRemove && isSeries && NextSendDate && { label: 'Stop this series', act: () => stop(event) },
      mayRemove && (isSurvey || !isPast) && { label: 'Delete', act: () => remove(event) },
    ];
    return actions.flatMap((action) => action || []);
  };
}
