import { announceUnsavedWork } from '@hearthline/shared-auth';
import { use, useEffect, useEffectEvent, useRef } from 'react';
import { useConfirm } from '../feedback/confirm';
import { UnsavedForms } from './unsaved-changes-provider';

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
  const forms = use(UnsavedForms);
  if (!forms) throw new Error('useUnsavedChangesGuard needs an UnsavedChangesProvider above it.');

  const confirmLeaving = async () =>
    !hasChanges ||
    confirm({
      title,
      message: 'You have unsaved changes, are you sure you want to leave?',
      confirmLabel: 'Abandon changes',
    });

  const ask = useEffectEvent(confirmLeaving);
  useEffect(() => {
    if (!hasChanges) return;
    isAllowed.current = false;
    const form = { holdsBack: () => !isAllowed.current, ask: () => ask() };
    const warn = (event: BeforeUnloadEvent) => isAllowed.current || event.preventDefault();
    forms.add(form);
    addEventListener('beforeunload', warn);
    const takeBack = announceUnsavedWork();
    return () => {
      takeBack();
      forms.delete(form);
      removeEventListener('beforeunload', warn);
    };
  }, [hasChanges, forms]);

  return { confirmLeaving, allowLeaving: () => void (isAllowed.current = true) };
}
