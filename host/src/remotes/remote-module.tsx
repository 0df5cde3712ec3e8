import type { ReleasedRemote } from '@hearthline/platform/release';
import { type ComponentType, type ReactNode, Suspense, useEffect, useEffectEvent, useState } from 'react';
import { peekModule } from './containers';
import { ErrorBoundary } from './error-boundary';
import type { MountProps } from './page-mounting';
import type { Part, PartFinder } from './parts';
import { loadPart, noteShown, partsToTry, reportFailure, startOver, useReloadCounts } from './remote-loader';
import { useStyleSheets } from './style-sheets';

interface RemoteModuleProps {
  remote: ReleasedRemote;
  find: PartFinder;
  props?: object;
  /** Takes what the module exports, where that is not to be rendered as it is. */
  Mount?: ComponentType<MountProps>;
  waiting: ReactNode;
  unavailable: (retry: () => void) => ReactNode;
  /** When it changes, a module that has failed is tried again. */
  resetKey?: string;
}

interface VersionProps extends Pick<RemoteModuleProps, 'remote' | 'props' | 'Mount' | 'waiting'> {
  part: Part;
  onFailure: (error: unknown, stage: 'load' | 'render') => void;
}

function Shown({ remote, part, children }: Pick<VersionProps, 'remote' | 'part'> & { children: ReactNode }) {
  useEffect(() => noteShown(remote, part), [remote, part]);
  return (
    <div data-remote={remote.name} data-version={part.build.version} style={{ display: 'contents' }}>
      {children}
    </div>
  );
}

/** It stands before the module, so that the styles are there when the module measures itself. */
function StyleSheets({ part }: { part: Part }) {
  useStyleSheets(part);
  return null;
}

function Version({ remote, part, props, Mount, waiting, onFailure }: VersionProps) {
  const [Component, setComponent] = useState(
    () => peekModule(part.build, part.module) as ComponentType | undefined,
  );
  const failToLoad = useEffectEvent((error: unknown) => onFailure(error, 'load'));

  useEffect(() => {
    if (Component) return;
    let isWanted = true;
    loadPart(part).then(
      (loaded) => setComponent(() => loaded as ComponentType),
      // A failure is worth knowing of even when the user has given up and left.
      (error: unknown) => (isWanted ? failToLoad(error) : reportFailure(part, error, 'load')),
    );
    return () => void (isWanted = false);
  }, [Component, part]);

  if (!Component) return waiting;
  return (
    <ErrorBoundary onError={(error) => onFailure(error, 'render')}>
      <StyleSheets part={part} />
      <Suspense fallback={waiting}>
        <Shown remote={remote} part={part}>
          {Mount ? <Mount part={part} exported={Component} /> : <Component {...props} />}
        </Shown>
      </Suspense>
    </ErrorBoundary>
  );
}

/** Keeps the version that it has begun with until that fails here, whatever befalls the remote elsewhere. */
function Versions({ remote, find, unavailable, resetKey, ...shared }: RemoteModuleProps) {
  const [parts, setParts] = useState(() => partsToTry(remote, find));
  const [failedAt, setFailedAt] = useState(resetKey);
  const [part, next] = parts;

  if (!part) {
    if (resetKey !== failedAt) {
      setFailedAt(resetKey);
      setParts(partsToTry(remote, find));
    }
    return unavailable(() => {
      startOver(remote);
      setParts(partsToTry(remote, find));
    });
  }
  return (
    <Version
      key={part.build.container}
      {...shared}
      remote={remote}
      part={part}
      onFailure={(error, stage) => {
        reportFailure(part, error, stage, next);
        setFailedAt(resetKey);
        setParts(parts.slice(1));
      }}
    />
  );
}

/** A remote's page or fill. Whatever goes wrong with it stays in its part of the page. */
export function RemoteModule(props: RemoteModuleProps) {
  const { name, container } = props.remote;
  const reloads = useReloadCounts((counts) => counts[name] ?? 0);
  return <Versions key={`${container} ${reloads}`} {...props} />;
}
