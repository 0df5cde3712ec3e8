import type { PortalConfig } from '@hearthline/shared-api/identity';
import { restoreSession, signOut, useSession, watchSession } from '@hearthline/shared-auth';
import { CoreProvider } from '@hearthline/shared-ui/core';
import { useEffect } from 'react';
import { loadPortal } from './load-portal';
import { useSettledSession } from './release/resolve-release';
import { ReplacedPage } from './session/replaced-page';
import { useInterruptedPage } from './session/use-interrupted-page';
import { useAddress } from './sign-in/address';
import { LazyPage, PART_MISSING, useLazy } from './sign-in/lazy-page';
import { LoginPage } from './sign-in/login-page';
import { Opening, OpeningFailed } from './sign-in/opening';
import { publicPageHere } from './sign-in/public-pages';

const loadSteps = async () => (await import('./sign-in/step-page')).StepPage;

/** The session guard: whatever the address, only the public pages and those of signing in show without a session. */
export function App({ config }: { config: PortalConfig }) {
  useEffect(watchSession, []);
  useAddress();
  const session = useSession();
  const publicPage = publicPageHere();
  const settled = useSettledSession();
  const interrupted = useInterruptedPage(settled);
  const isEntering = session.status === 'loading' || session.status === 'signed-in';
  const {
    part: Portal,
    hasFailed,
    retry,
  } = useLazy(interrupted || (isEntering && !publicPage) ? loadPortal : undefined);

  const key = interrupted ?? (session.status === 'signed-in' ? settled : undefined);
  const portal = key && Portal && <Portal key={key} config={config} isWaiting={Boolean(interrupted)} />;

  function outside() {
    if (session.status === 'replaced') return <ReplacedPage by={session.by} />;
    if (publicPage) {
      const isKnown = session.status === 'loading' ? Boolean(session.error) : session.status !== 'restoring';
      return <LazyPage key={location.pathname} load={publicPage} config={config} mayShow={isKnown} />;
    }
    if (session.status === 'signed-out') return <LoginPage signOutReason={session.reason} config={config} />;
    if (session.status === 'step') return <LazyPage load={loadSteps} config={config} />;
    if (session.status === 'loading' && session.error)
      return <OpeningFailed message={session.error.message} onRetry={restoreSession} onLogOut={signOut} />;
    return hasFailed && <OpeningFailed message={PART_MISSING} onRetry={retry} onLogOut={signOut} />;
  }
  const isOpen = portal && !interrupted;
  const page = !isOpen && outside();
  return (
    <>
      {portal}
      {!isOpen && (page ? <CoreProvider>{page}</CoreProvider> : <Opening />)}
    </>
  );
}
