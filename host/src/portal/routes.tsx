import type { Release } from '@hearthline/platform/release';
import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { RouteObject } from 'react-router-dom';
import { EmbedSignInRoute } from '../embed/embed-sign-in-route';
import { SIGN_IN_PATH } from '../embed/hand-over';
import { AspxRoute } from '../legacy/aspx-route';
import { LegacyRoute } from '../legacy/legacy-route';
import { RemoteRoute } from '../remotes/remote-route';
import { publicRoutes, sessionRoutes } from '../session/session-routes';
import { Shell } from '../shell/shell';
import { AccessDenied } from './access-denied';
import { LoginRoute } from './login-route';
import { PageContext } from './page-context';
import { StartPage } from './start-page';
import { StatusPage } from './status-page';

interface Site {
  release: Release;
  config: PortalConfig;
}

/** The pages of a release, and the status pages that they lead to. */
export function pageRoutes(release: Release): RouteObject[] {
  const remoteRoutes = Object.values(release.remotes).flatMap((remote) =>
    remote.routes.map((route) => ({
      path: route.path,
      element: <RemoteRoute remote={remote} route={route} />,
    })),
  );
  return [
    { path: '/', element: <StartPage release={release} /> },
    ...remoteRoutes,
    { path: '/legacy/:page/:tab?', element: <LegacyRoute /> },
    { path: '/aspx/*', element: <AspxRoute /> },
    { path: '/403', element: <AccessDenied /> },
    { path: '/500', element: <StatusPage status={500} /> },
    { path: '*', element: <StatusPage status={404} /> },
  ];
}

export function routesFor({ release, config }: Site): RouteObject[] {
  return [
    { path: '/login', element: <LoginRoute /> },
    ...publicRoutes(),
    { path: SIGN_IN_PATH, element: <EmbedSignInRoute /> },
    {
      element: <PageContext />,
      errorElement: <StatusPage status={500} onRetry={() => location.reload()} />,
      children: [
        {
          element: <Shell release={release} config={config} />,
          children: [...sessionRoutes(release), ...pageRoutes(release)],
        },
      ],
    },
  ];
}
