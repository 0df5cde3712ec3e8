import { type Lifecycles, lifecyclesModuleOf } from '@hearthline/platform';
import type { Release } from '@hearthline/platform/release';
import { type ComponentType, createContext, type ReactNode, Suspense, use, useEffect, useState } from 'react';
import { createMemoryRouter, type DataRouter, RouterProvider } from 'react-router-dom';
import { type Cache, SWRConfig } from 'swr';
import { PageContext } from '../portal/page-context';
import { pageRoutes } from '../portal/routes';
import { Waiting } from '../portal/waiting';
import { useRelease } from '../release/release-store';
import { ErrorBoundary } from '../remotes/error-boundary';
import { type MountProps, PageMounting } from '../remotes/page-mounting';
import { pageAt, type PartFinder } from '../remotes/parts';
import { useErrorReports } from '../session/use-error-reports';
import { Parcel } from './parcel';
import type { Theme } from './surface';

/*
 * Two React roots follow one router. The host's chooses the route, checks its gate and loads its remote. The remote's
 * single-spa lifecycles then make the second, and render the page in it.
 */

/** In a remote's root: its page, and which routes show it. */
const OwnPage = createContext<{ page: ReactNode; isAt(path: string): boolean } | undefined>(undefined);

const lifecyclesAt =
  (path: string): PartFinder =>
  (build) => {
    const page = pageAt(path)(build);
    return page && build.hasLifecycles ? { ...page, module: lifecyclesModuleOf(page.module) } : page;
  };

/** What each of the two roots shows for a route. */
function InEachRoot({ path, children }: { path: string; children: ReactNode }) {
  const own = use(OwnPage);
  if (!own) return children;
  return own.isAt(path) && <PageContext>{own.page}</PageContext>;
}

/** The other site's address and history are left alone. */
function createRouter(release: Release, start: string): DataRouter {
  const ofRemotes = Object.values(release.remotes).flatMap(({ routes }) => routes.map(({ path }) => path));
  const routes = pageRoutes(release).map(({ path = '', element }) => ({
    path,
    // A router allows one blocker, so only the root that shows the page has a `PageContext`.
    element: (
      <InEachRoot path={path}>
        {ofRemotes.includes(path) ? element : <PageContext>{element}</PageContext>}
      </InEachRoot>
    ),
  }));
  return createMemoryRouter(routes, { initialEntries: [start] });
}

/** SWR closes a cache when its root unmounts. So each root has its own, over data that outlasts a page. */
function sharedData(): () => Cache {
  const data: Cache = new Map();
  return () => ({
    keys: () => data.keys(),
    get: (key) => data.get(key),
    set: (key, value) => data.set(key, value),
    delete: (key) => data.delete(key),
  });
}

function createPages(release: Release, start: string, Theme: Theme) {
  const router = createRouter(release, start);
  const config = { provider: sharedData() };
  const pages = (
    <SWRConfig value={config}>
      <RouterProvider router={router} />
    </SWRConfig>
  );

  function Mount({ part: { build, module }, exported }: MountProps) {
    if (!build.hasLifecycles) {
      const Page = exported as ComponentType;
      return (
        <PageContext>
          <Page />
        </PageContext>
      );
    }
    const isAt = (path: string) => lifecyclesAt(path)(build)?.module === module;
    const providers = (fail: (error: unknown) => void) =>
      function Providers({ children }: { children: ReactNode }) {
        const page = (
          <ErrorBoundary onError={fail}>
            <Suspense fallback={<Waiting label="Loading" />}>{children}</Suspense>
          </ErrorBoundary>
        );
        return (
          <Theme isNested>
            <OwnPage value={{ page, isAt }}>{pages}</OwnPage>
          </Theme>
        );
      };
    return <Parcel lifecycles={exported as Lifecycles} providers={providers} />;
  }

  return { router, pages, mounting: { find: lifecyclesAt, Mount } };
}

/** The portal without its shell. Each page is mounted by the remote that has it. */
export function MountedPage({ path, Theme }: { path: string; Theme: Theme }) {
  const release = useRelease();
  const [{ router, pages, mounting }] = useState(() => createPages(release, path, Theme));
  useEffect(() => () => router.dispose(), [router]);
  useErrorReports(router);
  return (
    <Theme>
      <PageMounting value={mounting}>{pages}</PageMounting>
    </Theme>
  );
}
