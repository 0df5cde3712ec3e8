import type { PortalConfig } from '@hearthline/shared-api';
import { restoreSession, signOut, useSession } from '@hearthline/shared-auth';
import { CoreProvider } from '@hearthline/shared-ui/core';
import { useEffect, useState } from 'react';
import type { Portal } from './portal/portal';
import { useSettledSession } from './release/resolve-release';
import { LoginPage } from './sign-in/login-page';
import { Opening, OpeningFailed } from './sign-in/opening';

/** The router, the full theme and the federation runtime stay out of the sign-in page's download. */
function usePortal(isNeeded: boolean) {
  const [portal, setPortal] = useState<{ Portal?: typeof Portal; hasFailed?: boolean }>({});
  const isWanted = isNeeded && !portal.Portal && !portal.hasFailed;
  useEffect(() => {
    if (!isWanted) return;
    import(/* webpackChunkName: "portal" */ './portal/portal').then(
      ({ Portal }) => setPortal({ Portal }),
      () => setPortal({ hasFailed: true }),
    );
  }, [isWanted]);
  return { ...portal, retry: () => setPortal({}) };
}

/** The session guard: whatever the address, nothing but the sign-in page shows without a session. */
export function App({ config }: { config: PortalConfig }) {
  const session = useSession();
  const settled = useSettledSession();
  const { Portal, hasFailed, retry } = usePortal(session.status !== 'signed-out');

  if (session.status === 'signed-in' && settled && Portal) return <Portal key={settled} config={config} />;
  return (
    <CoreProvider>
      {session.status === 'signed-out' ? (
        <LoginPage signOutReason={session.reason} demo={config.demo} />
      ) : session.status === 'loading' && session.error ? (
        <OpeningFailed message={session.error.message} onRetry={restoreSession} onLogOut={signOut} />
      ) : hasFailed ? (
        <OpeningFailed
          message="A part of it did not arrive. Check your connection and try again."
          onRetry={retry}
          onLogOut={signOut}
        />
      ) : (
        <Opening />
      )}
    </CoreProvider>
  );
}
