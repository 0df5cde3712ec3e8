import { UnsavedChangesProvider } from '@hearthline/shared-ui';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { RemoteSlots } from '../remotes/remote-slots';

/** What every page and fill finds around it, inside the router. */
export function PageContext({ children = <Outlet /> }: { children?: ReactNode }) {
  return (
    <UnsavedChangesProvider>
      <RemoteSlots>{children}</RemoteSlots>
    </UnsavedChangesProvider>
  );
}
