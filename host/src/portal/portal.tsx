import type { PortalConfig } from '@hearthline/shared-api/identity';
import { SupportContactContext, UiProvider } from '@hearthline/shared-ui';
import { Activity, useInsertionEffect, useState } from 'react';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { useDevRemote } from '../dev-remote/dev-remote';
import { useRelease } from '../release/release-store';
import { SessionNotices } from '../session/session-notices';
import { useErrorReports } from '../session/use-error-reports';
import { PortalConfigContext } from './portal-config';
import { routesFor } from './routes';

export { fetchPageAhead } from '../remotes/remote-loader';

// What has been loaded outlives a session; what has been fetched with it does not.
const cachePerSession = { provider: () => new Map() };

type Site = Parameters<typeof routesFor>[0];

function Router(site: Site) {
  const [router] = useState(() => createBrowserRouter(routesFor(site)));
  // Any other kind of effect also ends while the portal waits.
  useInsertionEffect(() => () => router.dispose(), [router]);
  useErrorReports(router);
  return (
    <PortalConfigContext value={site.config}>
      <SupportContactContext value={site.config.signInLinks}>
        <RouterProvider router={router} />
      </SupportContactContext>
    </PortalConfigContext>
  );
}

/** Everything behind the session guard. While it waits it is hidden and asks for nothing, and keeps its state. */
export function Portal({ config, isWaiting }: { config: PortalConfig; isWaiting: boolean }) {
  const release = useRelease();
  const isReady = useDevRemote();
  return (
    <SWRConfig value={cachePerSession}>
      <Activity mode={isWaiting ? 'hidden' : 'visible'}>
        <UiProvider>
          {/* A router keeps the routes that it was made with. */}
          {isReady && <Router key={JSON.stringify(release.remotes)} release={release} config={config} />}
          <SessionNotices />
        </UiProvider>
      </Activity>
    </SWRConfig>
  );
}
