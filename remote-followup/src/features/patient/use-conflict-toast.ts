import { toast } from '@hearthline/shared-ui';
import { useEffect, useRef } from 'react';

export const PATIENT_CHANGED = 'Another team member has updated this patient.';
export const NOTES_CHANGED = "Another team member has updated this patient's notes.";

async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast.success('Your changes are on the clipboard');
  } catch {
    toast.error('This browser would not copy your changes.');
  }
}

/** Tells of a clash with a colleague's edit, until it is settled or its form has gone. */
export function useConflictToast() {
  const close = useRef<() => void>(undefined);
  // The toaster renders at once, which React forbids during an effect.
  useEffect(() => () => queueMicrotask(() => close.current?.()), []);
  return {
    settle: () => close.current?.(),
    tell(message: string, myChanges: string) {
      close.current?.();
      close.current = toast.warning(message, {
        label: 'Copy my changes',
        onClick: () => void copy(myChanges),
      });
    },
  };
}
