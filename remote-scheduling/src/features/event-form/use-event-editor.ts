import {
  createEvents,
  type Event,
  getEvent,
  getOccurrence,
  listCalendarEntries,
  listEvents,
  listEventsOfType,
  updateEvent,
  updateOccurrence,
} from '@hearthline/shared-api/events';
import { type Send, toast, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
import { useState } from 'react';
import type { Problems } from './event-problems';
import { draftOf, type EventValues, goesNow, type Original } from './event-values';
import { useAfterSave } from './use-after-save';

/** An event's values and their saving. Every attempt at a new one carries the same key, so there is one event. */
export function useEventEditor(initial: EventValues, original?: Original) {
  const [values, setValues] = useState(initial);
  const [isChanged, setChanged] = useState(false);
  const [version, setVersion] = useState(original?.event.Version);
  const [refused, setRefused] = useState<Problems>({});
  /** Why the last save failed, where no field is to blame. */
  const [failure, setFailure] = useState<string>();
  /** Somebody else's newer save. */
  const [newer, setNewer] = useState<Event>();
  const write = useWrite<Event>({
    refresh: [listCalendarEntries, listEvents, listEventsOfType, getEvent, getOccurrence],
    handles: 'all',
    isFinal: true,
  });
  const guard = useUnsavedChangesGuard(isChanged);
  const afterSave = useAfterSave(original);

  async function request(send: Send): Promise<Event> {
    const body = { ...draftOf(values), Version: version };
    if (original) {
      const { event, date } = original;
      return date
        ? send(updateOccurrence, { params: { id: event.ID, date }, body })
        : send(updateEvent, { params: { id: event.ID }, body });
    }
    const [made] = await send(createEvents, { body: [body] });
    if (!made) throw new Error('The server did not confirm the event.');
    return made;
  }

  /** Gives the fields that were refused, if any. */
  async function save(): Promise<Problems> {
    setFailure(undefined);
    const { failure: failed } = await write.run(async (send) => {
      const saved = await request(send);
      guard.allowLeaving();
      afterSave(saved, goesNow(values));
    });
    if (!failed) return {};
    setRefused(failed.fields);
    if (failed.current) setNewer(failed.current);
    else if (failed.kind === 'in-doubt') {
      toast.error(failed.error);
      setFailure('We could not tell whether it was saved. Try again: it will not be sent twice.');
    } else if (Object.keys(failed.fields).length === 0) setFailure(failed.message);
    return failed.fields;
  }

  return {
    values,
    isSaving: write.isBusy,
    refused,
    failure,
    newer,
    save,
    change(changes: Partial<EventValues>) {
      // The choices were made for the dates of one rule.
      const hasOtherDates = 'RRule' in changes || 'StartDate' in changes;
      setValues((now) => ({ ...now, ...(hasOtherDates && { ExceptionChoices: [] }), ...changes }));
      setChanged(true);
      setRefused({});
    },
    /** The next save replaces the newer one. */
    keepMine() {
      setVersion(newer?.Version);
      setNewer(undefined);
    },
  };
}
