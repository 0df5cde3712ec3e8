import { getSession } from '@hearthline/shared-auth';
import { createContext, type ReactNode, useEffect, useState } from 'react';
import { useBlocker } from 'react-router-dom';

export interface UnsavedForm {
  holdsBack(): boolean;
  /** Resolves to whether its changes may be lost. */
  ask(): Promise<boolean>;
}

export const UnsavedForms = createContext<Set<UnsavedForm> | null>(null);

/** A router allows one blocker. This is it, for every form beneath, whichever remote it belongs to. */
export function UnsavedChangesProvider({ children }: { children: ReactNode }) {
  const [forms] = useState(() => new Set<UnsavedForm>());
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname &&
      getSession().status === 'signed-in' &&
      [...forms].some((form) => form.holdsBack()),
  );

  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    let isCurrent = true;
    // Each form is asked about, the newest first: a dialog's draft, then the page under it.
    async function mayLeave() {
      for (const form of [...forms].reverse()) if (form.holdsBack() && !(await form.ask())) return false;
      return true;
    }
    void mayLeave().then((leave) => isCurrent && (leave ? blocker.proceed() : blocker.reset()));
    return () => void (isCurrent = false);
  }, [blocker, forms]);

  return <UnsavedForms value={forms}>{children}</UnsavedForms>;
}
