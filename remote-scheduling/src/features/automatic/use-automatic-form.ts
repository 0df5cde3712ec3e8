import { createEventsOfType, type Event, getEvent, updateEvent } from '@hearthline/shared-api';
import { callApi, isApiError, useActiveSession, useRefresh } from '@hearthline/shared-auth';
import { newIdempotencyKey, toast, useUnsavedChangesGuard } from '@hearthline/shared-ui';
import { useAccountTime } from '@hearthline/shared-ui/time';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import {
  type AutomaticValues,
  draftOf,
  isReminder,
  type Problems,
  problemsOf,
  valuesOf,
} from './automatic-values';
import { AUTOMATIC_PATH, EVENT_LISTS } from './use-automatic-events';

function problemsIn(error: unknown): Problems {
  const fields = Object.entries((isApiError(error) && error.body.ModelState) || {});
  return Object.fromEntries(fields.map(([path, [message]]) => [path.replace(/^0\./, ''), message]));
}

export function useAutomaticForm(loaded: Event | undefined) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const navigate = useNavigate();
  const refresh = useRefresh();
  /** The copy that the edits began from, once there are any. Until then the form follows the loaded one. */
  const [edit, setEdit] = useState<{ stored?: Event; values: AutomaticValues }>();
  const { stored, values } = edit ?? { stored: loaded, values: valuesOf(loaded, info) };
  /** Somebody else's newer save. */
  const [newer, setNewer] = useState<Event>();
  const [refused, setRefused] = useState<Problems>({});
  const [failures, setFailures] = useState(0);
  const [isSaving, setSaving] = useState(false);
  const [idempotencyKey] = useState(newIdempotencyKey);
  const guard = useUnsavedChangesGuard(Boolean(edit));

  async function request(startsAgain: boolean) {
    const draft = draftOf(values, stored);
    if (stored) {
      const body = startsAgain ? { ...draft, StopDateLocal: null } : draft;
      return callApi(updateEvent, { params: { id: stored.ID }, body });
    }
    const type = isReminder(values) ? 'compliance' : 'lifedate';
    const [made] = await callApi(createEventsOfType, { params: { type }, body: [draft], idempotencyKey });
    if (!made) throw new Error('The server did not confirm the event.');
    return made;
  }

  async function save({ startsAgain = false } = {}) {
    if (Object.keys(problemsOf(values)).length > 0) {
      setFailures(failures + 1);
      return toast.error('Nothing was saved. Correct what is marked in red.');
    }
    setSaving(true);
    try {
      const { SendTime } = await request(startsAgain);
      toast.success(
        stored && !startsAgain
          ? 'Event successfully updated'
          : `Automatic event successfully scheduled for everyday at ${time.formatTime(`2000-01-01T${SendTime}`)}`,
      );
      void refresh(...EVENT_LISTS, getEvent);
      guard.allowLeaving();
      await navigate(AUTOMATIC_PATH);
    } catch (error) {
      setRefused(problemsIn(error));
      setFailures(failures + 1);
      setSaving(false);
      if (isApiError(error) && error.body.Current) setNewer(error.body.Current as Event);
      else toast.error(error);
    }
  }

  return {
    ...{ stored, values, newer, failures, isSaving, save },
    problems: failures > 0 ? { ...refused, ...problemsOf(values) } : {},
    change(changes: Partial<AutomaticValues>) {
      setEdit((now = { stored, values }) => ({ ...now, values: { ...now.values, ...changes } }));
      setRefused({});
    },
    /** Goes on from the newer save, with its values or with those typed here. */
    settleConflict(keep: 'mine' | 'theirs') {
      setEdit({ stored: newer, values: keep === 'mine' ? values : valuesOf(newer, info) });
      setNewer(undefined);
    },
  };
}
