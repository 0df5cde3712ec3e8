import { missingFor, useSession } from '@hearthline/shared-auth';
import { ErrorPage, UiProvider, UnsavedChangesProvider } from '@hearthline/shared-ui';
import { act, render } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { ComponentType } from 'react';
import { createMemoryRouter, Outlet, RouterProvider } from 'react-router-dom';
import { SWRConfig } from 'swr';
import type { RemoteDeclaration } from '../declaration';
import { Slot } from '../slots';
import { FakeApi } from './fake-api';
import { signInAs, type TestUser } from './sign-in-as';
import { type LoadedFill, type TestFill, TestSlots } from './test-slots';

interface RenderOptions extends TestUser {
  api?: FakeApi;
  /** The window's width in pixels. */
  width?: number;
  /** Stand-ins for other remotes' fills. The remote's own are there already. */
  fills?: TestFill[];
}

function GatedPage({ route, Page }: { route: RemoteDeclaration['routes'][number]; Page: ComponentType }) {
  const missing = missingFor(useSession(), route.gate ?? {});
  if (!missing) return <Page />;
  return <ErrorPage status={403} message={missing === 'feature' ? route.featureOffMessage : undefined} />;
}

/**
 * Makes the function that opens one of a remote's routes as a signed-in user. `load` imports a page by its
 * `module`, which is relative to `remote.ts`.
 */
export function routeRenderer(
  remote: RemoteDeclaration,
  load: (module: string) => Promise<{ default: ComponentType }>,
) {
  return async function renderRoute(
    path: string,
    { api = new FakeApi(), width = 1366, fills = [], ...user }: RenderOptions = {},
  ) {
    Object.assign(globalThis, { fetch: api.fetch, innerWidth: width });
    await signInAs(api, user);

    const routes = await Promise.all(
      remote.routes.map(async (route) => ({
        path: route.path,
        element: <GatedPage route={route} Page={(await load(route.module)).default} />,
      })),
    );
    const ownFills = await Promise.all(
      (remote.fills ?? []).map(async (fill) => ({
        ...fill,
        remote: remote.name,
        Component: (await load(fill.module)).default,
      })),
    );
    const standIns = fills.map((fill, index): LoadedFill => ({
      label: fill.slot,
      ...fill,
      remote: 'test',
      module: `./${index}`,
    }));
    const shell = (
      <UnsavedChangesProvider>
        <TestSlots fills={[...ownFills, ...standIns]}>
          <Slot id="header-action@1" props={{ compact: width < 1024 }} />
          <main>
            <Outlet />
          </main>
        </TestSlots>
      </UnsavedChangesProvider>
    );
    const children = [...routes, { path: '*', element: <p>A page of another remote</p> }];
    const router = createMemoryRouter([{ element: shell, children }], { initialEntries: [path] });
    // The toaster starts a moment after it mounts.
    await act(async () =>
      render(
        <SWRConfig value={{ provider: () => new Map(), dedupingInterval: 0, focusThrottleInterval: 0 }}>
          <UiProvider>
            <RouterProvider router={router} />
          </UiProvider>
        </SWRConfig>,
      ),
    );

    return {
      api,
      router,
      user: userEvent.setup({ pointerEventsCheck: 0 }),
      /** The path and query that the browser would show. */
      address: () => router.state.location.pathname + router.state.location.search,
    };
  };
}
