import type { Release } from '@hearthline/platform/release';
import type { PortalConfig } from '@hearthline/shared-api';
import { UiProvider } from '@hearthline/shared-ui';
import { useEffect, useState } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { startFederation } from '../remotes/federation';
import { createRemoteLoader, type RemoteLoader } from '../remotes/remote-loader';
import { routesFor } from './routes';

// What has been loaded outlives a session; what has been fetched with it does not.
let loader: RemoteLoader | undefined;
const cachePerSession = { provider: () => new Map() };

/** Everything behind the session guard. */
export function Portal({ release, config }: { release: Release; config: PortalConfig }) {
  const [router] = useState(() => {
    loader ??= createRemoteLoader(startFederation(release.host));
    return createBrowserRouter(routesFor({ release, config, loader }));
  });
  useEffect(() => () => router.dispose(), [router]);

  return (
    <SWRConfig value={cachePerSession}>
      <UiProvider>
        <RouterProvider router={router} />
      </UiProvider>
    </SWRConfig>
  );
}
