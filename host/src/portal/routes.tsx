import type { Release } from '@hearthline/platform/release';
import type { PortalConfig } from '@hearthline/shared-api';
import type { RouteObject } from 'react-router-dom';
import type { RemoteLoader } from '../remotes/remote-loader';
import { RemoteRoute } from '../remotes/remote-route';
import { Shell } from '../shell/shell';
import { LoginRoute } from './login-route';
import { StartPage } from './start-page';
import { StatusPage } from './status-page';

interface Site {
  release: Release;
  config: PortalConfig;
  loader: RemoteLoader;
}

export function routesFor({ release, config, loader }: Site): RouteObject[] {
  const remoteRoutes = Object.values(release.remotes).flatMap((remote) =>
    remote.routes.map((route) => ({
      path: route.path,
      element: <RemoteRoute loader={loader} remote={remote} route={route} />,
    })),
  );
  return [
    { path: '/login', element: <LoginRoute /> },
    {
      element: <Shell release={release} config={config} />,
      errorElement: <StatusPage status={500} onRetry={() => location.reload()} />,
      children: [
        { path: '/', element: <StartPage release={release} /> },
        ...remoteRoutes,
        { path: '/403', element: <StatusPage status={403} /> },
        { path: '/500', element: <StatusPage status={500} /> },
        { path: '*', element: <StatusPage status={404} /> },
      ],
    },
  ];
}
