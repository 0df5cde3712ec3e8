import { createEventsOfType, type Event, getEvent, updateEvent } from '@hearthline/shared-api/events';
import { useActiveSession } from '@hearthline/shared-auth';
import { type Send, toast, useUnsavedChangesGuard, useWrite } from '@hearthline/shared-ui';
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

export function useAutomaticForm(loaded: Event | undefined) {
  const { info } = useActiveSession();
  const time = useAccountTime();
  const navigate = useNavigate();
  const write = useWrite<Event>({ refresh: [...EVENT_LISTS, getEvent], handles: ['stale'], isFinal: true });
  /** The copy that the edits began from, once there are any. Until then the form follows the loaded one. */
  const [edit, setEdit] = useState<{ stored?: Event; values: AutomaticValues }>();
  const { stored, values } = edit ?? { stored: loaded, values: valuesOf(loaded, info) };
  /** Somebody else's newer save. */
  const [newer, setNewer] = useState<Event>();
  const [refused, setRefused] = useState<Problems>({});
  const [failures, setFailures] = useState(0);
  const guard = useUnsavedChangesGuard(Boolean(edit));

  async function request(startsAgain: boolean, send: Send) {
    const draft = draftOf(values, stored);
    if (stored) {
      const body = startsAgain ? { ...draft, StopDateLocal: null } : draft;
      return send(updateEvent, { params: { id: stored.ID }, body });
    }
    const type = isReminder(values) ? 'compliance' : 'lifedate';
    const [made] = await send(createEventsOfType, { params: { type }, body: [draft] });
    if (!made) throw new Error('The server did not confirm the event.');
    return made;
  }

  async function save({ startsAgain = false } = {}) {
    if (Object.keys(problemsOf(values)).length > 0) {
      setFailures(failures + 1);
      return toast.error('Nothing was saved. Correct what is marked in red.');
    }
    const { failure } = await write.run(async (send) => {
      const { SendTime } = await request(startsAgain, send);
      toast.success(
        stored && !startsAgain
          ? 'Event successfully updated'
          : `Automatic event successfully scheduled for everyday at ${time.formatTime(`2000-01-01T${SendTime}`)}`,
      );
      guard.allowLeaving();
      await navigate(AUTOMATIC_PATH);
    });
    if (!failure) return;
    setRefused(failure.fields);
    setFailures(failures + 1);
    if (failure.current) setNewer(failure.current);
  }

  return {
    stored,
    values,
    newer,
    failures,
    isSaving: write.isBusy,
    save,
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
