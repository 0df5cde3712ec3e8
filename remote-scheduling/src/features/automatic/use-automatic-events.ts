import {
  deleteEvent,
  type EventSummary,
  listEventsOfType,
  stopAutomaticEvent,
} from '@hearthline/shared-api/events';
import { useApi, useGate } from '@hearthline/shared-auth';
import { useEndEvent } from '../../events/use-end-event';

export const AUTOMATIC_PATH = '/events/automatic';

/** All of them, the running ones first. */
export function useAutomaticEvents() {
  const input = { params: { type: 'automatic' }, query: {} };
  const mayRead = useGate({ permission: 'Calendar:Read' });
  return useApi(listEventsOfType, mayRead ? input : null, { dedupingInterval: 0 });
}

export function useEndAutomaticEvent() {
  const endEvent = useEndEvent();
  return {
    stop: ({ ID: id, Name }: EventSummary) =>
      endEvent({
        of: { params: { id } },
        title: `Stop ${Name}?`,
        message: 'Nothing more is sent, not even later today. To start it again, edit it.',
        confirmLabel: 'Stop',
        end: (send) => send(stopAutomaticEvent, { params: { id }, body: {} }),
        done: 'Event successfully stopped',
      }),
    remove: ({ ID: id, Name }: EventSummary) =>
      endEvent({
        of: { params: { id } },
        title: `Delete ${Name}?`,
        message:
          'Nothing more is sent. What it has sent stays in the calendar and in reports. This cannot be undone.',
        confirmLabel: 'Delete',
        end: (send) => send(deleteEvent, { params: { id } }),
        done: 'Event successfully deleted',
      }),
  };
}
