import type { PortalConfig } from '@hearthline/shared-api/identity';
import { signOut } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';
import { Opening, OpeningFailed } from './opening';
import type { LoadPage } from './public-pages';

export const PART_MISSING = 'A part of it did not arrive. Check your connection and try again.';

/** Loads code or an answer once, when `load` is given. Unlike `lazy` it can try again, and it needs no session. */
export function useLazy<Part>(load: (() => Promise<Part>) | undefined) {
  const [state, setState] = useState<{ load?: unknown; part?: Part; hasFailed?: boolean; error?: unknown }>(
    {},
  );
  const isAnswered = state.load === load;
  useEffect(() => {
    if (!load || isAnswered) return;
    let isWanted = true;
    load().then(
      (part) => isWanted && setState({ load, part }),
      (error: unknown) => isWanted && setState({ load, hasFailed: true, error }),
    );
    return () => void (isWanted = false);
  }, [load, isAnswered]);
  return { ...(isAnswered ? state : {}), retry: () => setState({}) };
}

interface LazyPageProps {
  load: LoadPage;
  config: PortalConfig;
  /** While false, the page waits. Once shown it stays. */
  mayShow?: boolean;
}

export function LazyPage({ load, config, mayShow = true }: LazyPageProps) {
  const { part: Page, hasFailed, retry } = useLazy(load);
  const [isDue, setDue] = useState(mayShow);
  if (mayShow && !isDue) setDue(true);

  if (hasFailed) return <OpeningFailed message={PART_MISSING} onRetry={retry} onLogOut={signOut} />;
  return Page && isDue ? <Page config={config} /> : <Opening />;
}
