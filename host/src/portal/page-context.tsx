import { UnsavedChangesProvider } from '@hearthline/shared-ui';
import { Outlet } from 'react-router-dom';
import { RemoteSlots } from '../remotes/remote-slots';

/** What every page and fill finds around it, inside the router. */
export function PageContext() {
  return (
    <UnsavedChangesProvider>
      <RemoteSlots>
        <Outlet />
      </RemoteSlots>
    </UnsavedChangesProvider>
  );
}
