import type { ReleasedRemote } from '@hearthline/platform/release';
import { forgetReadsAhead, missingFor, useActiveSession } from '@hearthline/shared-auth';
import { use, useEffect, useEffectEvent } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useSWRConfig } from 'swr';
import { StatusPage } from '../portal/status-page';
import { Waiting } from '../portal/waiting';
import { usePageTitle } from '../use-page-title';
import { peekModule } from './containers';
import { startFirstReads } from './first-reads';
import { PageMounting } from './page-mounting';
import { pageAt } from './parts';
import { RemoteModule } from './remote-module';
import { Unavailable } from './unavailable';

interface RemoteRouteProps {
  remote: ReleasedRemote;
  route: ReleasedRemote['routes'][number];
}

/** A page whose code has yet to come has its data fetched meanwhile. */
function useFirstReads({ remote, route }: RemoteRouteProps): void {
  const { user } = useActiveSession();
  const { search } = useLocation();
  const start = useEffectEvent(() => {
    if (!peekModule(remote, route.module)) void startFirstReads(route, user, search);
  });
  useEffect(() => {
    start();
    return forgetReadsAhead;
  }, [route.path]);
}

function RemotePage({ remote, route }: RemoteRouteProps) {
  usePageTitle(route.title);
  useFirstReads({ remote, route });
  const mounting = use(PageMounting);
  const { mutate } = useSWRConfig();
  return (
    <RemoteModule
      // Routes that share a module, such as a list and its open item, keep its state.
      key={remote.name + route.module}
      remote={remote}
      find={(mounting?.find ?? pageAt)(route.path)}
      Mount={mounting?.Mount}
      waiting={<Waiting label={`Loading ${route.title}`} />}
      unavailable={(retry) => (
        <Unavailable
          label={route.title}
          remote={remote}
          onRetry={() => {
            // If an answer made the page throw, it would do so again before a fresh one could arrive.
            forgetReadsAhead();
            void mutate(() => true, undefined);
            retry();
          }}
        />
      )}
      resetKey={useLocation().pathname}
    />
  );
}

/** A route of a manifest. Its remote is loaded only for those who pass the gate. */
export function RemoteRoute(props: RemoteRouteProps) {
  const { gate, title, featureOffMessage, toStartWhenDenied } = props.route;
  const missing = missingFor(useActiveSession(), gate);
  if (missing === 'permission')
    return <Navigate to={toStartWhenDenied ? '/' : '/403'} state={gate} replace />;
  if (missing === 'feature') {
    const message = featureOffMessage ?? 'This feature is not enabled for this account.';
    return <StatusPage status={403} title={title} message={message} />;
  }
  return <RemotePage {...props} />;
}
