import { createEvents, type Event, updateEvent, updateOccurrence } from '@hearthline/shared-api';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { newIdempotencyKey, toast, useUnsavedChangesGuard } from '@hearthline/shared-ui';
import { useRef, useState } from 'react';
import type { Problems } from './event-problems';
import { draftOf, type EventValues, goesNow, type Original } from './event-values';
import { useAfterSave } from './use-after-save';

/** The first message of each field that a refusal names. A new event is the first of an array. */
function problemsIn(error: unknown): Problems {
  const fields = Object.entries((isApiError(error) && error.body.ModelState) || {});
  return Object.fromEntries(fields.map(([path, [message = '']]) => [path.replace(/^0\.?/, ''), message]));
}

/** An event's values and their saving. Every attempt at a new one carries the same key, so there is one event. */
export function useEventEditor(initial: EventValues, original?: Original) {
  const [values, setValues] = useState(initial);
  const [isChanged, setChanged] = useState(false);
  const [version, setVersion] = useState(original?.event.Version);
  const [isSaving, setSaving] = useState(false);
  const [refused, setRefused] = useState<Problems>({});
  /** Why the last save failed, where no field is to blame. */
  const [failure, setFailure] = useState<string>();
  /** Somebody else's newer save. */
  const [newer, setNewer] = useState<Event>();
  const [idempotencyKey] = useState(newIdempotencyKey);
  const isBusy = useRef(false);
  const guard = useUnsavedChangesGuard(isChanged);
  const afterSave = useAfterSave(original);

  async function request(): Promise<Event> {
    const body = { ...draftOf(values), Version: version };
    if (original) {
      const { event, date } = original;
      return date
        ? callApi(updateOccurrence, { params: { id: event.ID, date }, body })
        : callApi(updateEvent, { params: { id: event.ID }, body });
    }
    const [made] = await callApi(createEvents, { body: [body], idempotencyKey });
    if (!made) throw new Error('The server did not confirm the event.');
    return made;
  }

  /** Gives the fields that were refused, if any. */
  async function save(): Promise<Problems> {
    if (isBusy.current) return {};
    isBusy.current = true;
    setSaving(true);
    setFailure(undefined);
    try {
      const saved = await request();
      guard.allowLeaving();
      afterSave(saved, goesNow(values));
      return {};
    } catch (error) {
      isBusy.current = false;
      setSaving(false);
      const { '': _general, ...fields } = problemsIn(error);
      setRefused(fields);
      if (isApiError(error) && error.body.Current) setNewer(error.body.Current as Event);
      else if (!isApiError(error) || error.status === 0 || error.status >= 500) {
        toast.error(error);
        setFailure('We could not tell whether it was saved. Try again: it will not be sent twice.');
      } else if (Object.keys(fields).length === 0) setFailure(error.message);
      return fields;
    }
  }

  return {
    ...{ values, isSaving, refused, failure, newer, save },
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
