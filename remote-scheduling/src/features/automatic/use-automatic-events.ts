import {
  deleteEvent,
  type EventSummary,
  listCalendarEntries,
  listEvents,
  listEventsOfType,
  stopAutomaticEvent,
} from '@hearthline/shared-api';
import { callApi, useApi, useGate, useRefresh } from '@hearthline/shared-auth';
import { toast, useConfirm } from '@hearthline/shared-ui';
import { BEGUN_GOES_ON } from '../events/event-words';

export const AUTOMATIC_PATH = '/events/automatic';
export const EVENT_LISTS = [listEventsOfType, listEvents, listCalendarEntries];

/** All of them, the running ones first. */
export function useAutomaticEvents() {
  const input = { params: { type: 'automatic' }, query: {} };
  const mayRead = useGate({ permission: 'Calendar:Read' });
  return useApi(listEventsOfType, mayRead ? input : null, { dedupingInterval: 0 });
}

export function useEndAutomaticEvent() {
  const confirm = useConfirm();
  const refresh = useRefresh();

  async function ask(verb: string, name: string, message: string, end: () => Promise<unknown>, done: string) {
    const title = `${verb} ${name}?`;
    if (!(await confirm({ title, message, confirmLabel: verb, destructive: true }))) return;
    await end().then(() => toast.success(done), toast.error);
    await refresh(...EVENT_LISTS);
  }

  return {
    stop: ({ ID: id, Name }: EventSummary) =>
      ask(
        'Stop',
        Name,
        `Nothing new is sent, not even later today. ${BEGUN_GOES_ON} To start it again, edit it.`,
        () => callApi(stopAutomaticEvent, { params: { id }, body: {} }),
        'Event successfully stopped',
      ),
    remove: ({ ID: id, Name }: EventSummary) =>
      ask(
        'Delete',
        Name,
        `Nothing new is sent. What it has sent stays in the calendar and in reports. ${BEGUN_GOES_ON} This cannot be undone.`,
        () => callApi(deleteEvent, { params: { id } }),
        'Event successfully deleted',
      ),
  };
}
