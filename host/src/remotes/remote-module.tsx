import type { ReleasedRemote } from '@hearthline/platform/release';
import { type ComponentType, Suspense, useEffect, useState } from 'react';
import { useSWRConfig } from 'swr';
import { Waiting } from '../portal/waiting';
import { ErrorBoundary } from './error-boundary';
import type { RemoteLoader } from './remote-loader';
import { Unavailable } from './unavailable';

interface RemoteModuleProps {
  loader: RemoteLoader;
  remote: ReleasedRemote;
  module: string;
  /** What users call it. */
  label: string;
  /** When it changes, a module that has thrown is rendered again. */
  resetKey: string;
}

function Attempt({
  loader,
  remote,
  module,
  label,
  resetKey,
  onRetry,
}: RemoteModuleProps & { onRetry(): void }) {
  const [{ Component, hasFailed }, setState] = useState<{ Component?: ComponentType; hasFailed?: boolean }>({
    Component: loader.peek(remote, module),
  });

  useEffect(() => {
    if (Component) return;
    loader.load(remote, module).then(
      (loaded) => setState({ Component: loaded }),
      (error: unknown) => {
        console.error(`${remote.name} ${remote.version} could not load ${module}`, error);
        setState({ hasFailed: true });
      },
    );
  }, [Component, loader, remote, module]);

  const waiting = <Waiting label={`Loading ${label}`} />;
  const unavailable = <Unavailable label={label} remote={remote} onRetry={onRetry} />;
  if (!Component) return hasFailed ? unavailable : waiting;
  return (
    <ErrorBoundary resetKey={resetKey} fallback={unavailable}>
      <Suspense fallback={waiting}>
        <Component />
      </Suspense>
    </ErrorBoundary>
  );
}

/** A remote's component. Whatever goes wrong with it stays in its part of the page. */
export function RemoteModule(props: RemoteModuleProps) {
  const [attempt, setAttempt] = useState(0);
  const { mutate } = useSWRConfig();

  function retry() {
    props.loader.reset(props.remote);
    // If an answer made the page throw, it would do so again before a fresh one could arrive.
    void mutate(() => true, undefined);
    setAttempt(attempt + 1);
  }

  return <Attempt key={attempt} {...props} onRetry={retry} />;
}
