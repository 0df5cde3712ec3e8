import type { ReleasedRemote } from '@hearthline/platform/release';
import { missingFor, useActiveSession } from '@hearthline/shared-auth';
import { Navigate, useLocation } from 'react-router-dom';
import { StatusPage } from '../portal/status-page';
import { usePageTitle } from '../use-page-title';
import type { RemoteLoader } from './remote-loader';
import { RemoteModule } from './remote-module';

interface RemoteRouteProps {
  loader: RemoteLoader;
  remote: ReleasedRemote;
  route: ReleasedRemote['routes'][number];
}

function RemotePage({ loader, remote, route }: RemoteRouteProps) {
  usePageTitle(route.title);
  return (
    <RemoteModule
      // Routes that share a module, such as a list and its open item, keep its state.
      key={remote.name + route.module}
      loader={loader}
      remote={remote}
      module={route.module}
      label={route.title}
      resetKey={useLocation().pathname}
    />
  );
}

/** A route of a manifest. Its remote is loaded only for those who pass the gate. */
export function RemoteRoute(props: RemoteRouteProps) {
  const { gate, title, featureOffMessage } = props.route;
  const missing = missingFor(useActiveSession(), gate);
  if (missing === 'permission') return <Navigate to="/403" replace />;
  if (missing === 'feature') {
    const message = featureOffMessage ?? 'This feature is not enabled for this account.';
    return <StatusPage status={403} title={title} message={message} />;
  }
  return <RemotePage {...props} />;
}
