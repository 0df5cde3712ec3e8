import { lazy, Suspense, useEffect, useState } from 'react';
import { overrideRemote, useRelease } from '../release/release-store';

// Everything else in this folder is fetched only by a browser that uses a development server.
const Banner = lazy(() => import(/* webpackChunkName: "dev-remote" */ './dev-banner'));

/** Lays the development server's remote over the release. False until the routes can be made. */
export function useDevRemote(): boolean {
  const { devOrigin } = useRelease();
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (!devOrigin) return;
    void import(/* webpackChunkName: "dev-remote" */ './dev-session')
      .then(({ connectDevServer }) => connectDevServer(devOrigin))
      .then((build) => build && overrideRemote({ ...build, source: 'development' }))
      .finally(() => setSettled(true));
  }, [devOrigin]);
  return !devOrigin || isSettled;
}

export function DevRemoteBanner() {
  const { devOrigin } = useRelease();
  return <Suspense>{devOrigin && <Banner origin={devOrigin} />}</Suspense>;
}
