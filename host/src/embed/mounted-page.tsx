import { type Lifecycles, LIFECYCLES_MODULE } from '@hearthline/platform';
import { findRoute, type ReleasedRemote } from '@hearthline/platform/release';
import { useEffect, useId, useRef, useState } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { PageContext } from '../portal/page-context';
import { pageRoutes } from '../portal/routes';
import { Waiting } from '../portal/waiting';
import { useRelease } from '../release/release-store';
import { loadPart, noteShown, partsToTry, reportFailure, startOver } from '../remotes/remote-loader';
import { Unavailable } from '../remotes/unavailable';
import { useErrorReports } from '../session/use-error-reports';
import type { Theme } from './surface';

const ownCache = { provider: () => new Map() };

/** The portal without its shell. The other site's address and history are left alone. */
function Pages({ path }: { path: string }) {
  const release = useRelease();
  const [router] = useState(() =>
    createMemoryRouter([{ element: <PageContext />, children: pageRoutes(release) }], {
      initialEntries: [path],
    }),
  );
  useEffect(() => () => router.dispose(), [router]);
  useErrorReports(router);
  return (
    <SWRConfig value={ownCache}>
      <RouterProvider router={router} />
    </SWRConfig>
  );
}

async function loadLifecycles(remote: ReleasedRemote): Promise<Lifecycles | undefined> {
  const parts = partsToTry(remote, () => ({ module: LIFECYCLES_MODULE }));
  for (const [index, part] of parts.entries()) {
    try {
      const lifecycles = (await loadPart(part)) as Lifecycles;
      noteShown(remote, part);
      return lifecycles;
    } catch (error) {
      reportFailure(part, error, 'load', parts[index + 1]);
    }
  }
  return undefined;
}

interface MountedPageProps {
  path: string;
  Theme: Theme;
}

function Parcel({
  path,
  Theme,
  remote,
  label,
}: MountedPageProps & { remote: ReleasedRemote; label: string }) {
  const name = useId();
  const place = useRef<HTMLDivElement>(null);
  const [lifecycles, setLifecycles] = useState<Lifecycles | 'loading' | 'failed'>('loading');

  useEffect(() => {
    if (lifecycles === 'loading')
      void loadLifecycles(remote).then((loaded) => setLifecycles(loaded ?? 'failed'));
    if (typeof lifecycles === 'string' || !place.current) return;
    const Frame = (page: { path: string }) => (
      <Theme>
        <Pages {...page} />
      </Theme>
    );
    const props = { name, path, Frame, domElement: place.current };
    const mounted = lifecycles.bootstrap(props).then(() => lifecycles.mount(props));
    return () => void mounted.then(() => lifecycles.unmount(props));
  }, [lifecycles, remote, name, path, Theme]);

  function retry() {
    startOver(remote);
    setLifecycles('loading');
  }

  if (typeof lifecycles === 'object') return <div ref={place} />;
  return (
    <Theme>
      {lifecycles === 'loading' ? (
        <Waiting label={`Loading ${label}`} />
      ) : (
        <Unavailable label={label} remote={remote} onRetry={retry} />
      )}
    </Theme>
  );
}

/** Mounts a page through the single-spa lifecycles of the remote that has it. */
export function MountedPage({ path, Theme }: MountedPageProps) {
  const routes = Object.values(useRelease().remotes).flatMap((remote) =>
    remote.routes.map((route) => ({ ...route, remote })),
  );
  const route = findRoute(routes, path);
  if (route) return <Parcel path={path} Theme={Theme} remote={route.remote} label={route.title} />;
  // The start page and "not found" are the host's own.
  return (
    <Theme>
      <Pages path={path} />
    </Theme>
  );
}
