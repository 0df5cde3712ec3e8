import { getSession } from '@hearthline/shared-auth';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useBlocker } from 'react-router-dom';
import { useConfirm } from '../feedback/confirm';

interface Guard {
  /** Asks the same question for a way out that is no navigation, such as closing a dialog. */
  confirmLeaving: () => Promise<boolean>;
  /** Call it after a save, just before navigating away. */
  allowLeaving: () => void;
}

/** Asks before the user leaves the page, by link, Back, reload or closing the tab, while there are changes. */
export function useUnsavedChangesGuard(hasChanges: boolean, title = 'Unsaved changes'): Guard {
  const confirm = useConfirm();
  const isAllowed = useRef(false);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      hasChanges &&
      !isAllowed.current &&
      currentLocation.pathname !== nextLocation.pathname &&
      getSession().status === 'signed-in',
  );

  const confirmLeaving = async () =>
    !hasChanges ||
    confirm({
      title,
      message: 'You have unsaved changes, are you sure you want to leave?',
      confirmLabel: 'Abandon changes',
    });

  const ask = useEffectEvent(confirmLeaving);
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let isCurrent = true;
    void ask().then((leave) => isCurrent && (leave ? blocker.proceed() : blocker.reset()));
    return () => void (isCurrent = false);
  }, [blocker]);

  useEffect(() => {
    if (!hasChanges) return;
    isAllowed.current = false;
    const warn = (event: BeforeUnloadEvent) => isAllowed.current || event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [hasChanges]);

  return { confirmLeaving, allowLeaving: () => void (isAllowed.current = true) };
}
