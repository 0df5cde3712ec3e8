import { findRoute } from '@hearthline/platform/release';
import { whatIsMissing } from '@hearthline/shared-api';
import { getSession } from '@hearthline/shared-auth';
import { releaseStore, sessionKey } from './release/release-store';
import { startFirstReads } from './remotes/first-reads';
import { publicPageHere } from './sign-in/public-pages';

/** How long the shell waits for the page and its data, so that they are drawn together and once. */
const WAIT_MS = 250;

const FONT = '1em "Hearthline Inter"';

/** The router, the full theme and the federation runtime stay out of the sign-in page's download. */
const importPortal = () => import(/* webpackChunkName: "portal" */ './portal/portal');

/** The route of the address, if the server made the page for this very session, and it passes the gate. */
function routeToOpen() {
  const session = getSession();
  const { release, settledFor } = releaseStore.getState();
  if (session.status !== 'loading' || publicPageHere() || release.devOrigin) return undefined;
  const { user } = session;
  if (settledFor !== sessionKey(user.sid, user.AccountId)) return undefined;
  const routes = Object.values(release.remotes).flatMap((remote) =>
    remote.routes.map((route) => ({ ...route, remote })),
  );
  const route = findRoute(routes, location.pathname);
  const isOpen = route && !whatIsMissing(route.gate, user, release.resolvedFor?.features ?? []);
  return isOpen ? { route, user } : undefined;
}

let ahead: Promise<unknown> | undefined;

/** Starts the page's data and code beside the user's info, before anything is drawn. A failure shows later. */
export function startFirstPage(): void {
  const first = routeToOpen();
  if (!first) return;
  const { route, user } = first;
  const data = startFirstReads(route, user, location.search);
  // The theme comes before the rest, and is worked out while that is on its way.
  import(/* webpackChunkName: "theme" */ '@hearthline/shared-ui/theme').catch(() => undefined);
  ahead = importPortal()
    .then(({ fetchPageAhead }) => {
      // Not sooner, when it would slow the scripts. From the cache it is in time, which saves laying the page out twice.
      document.fonts?.load(FONT).catch(() => undefined);
      return Promise.race([
        Promise.all([data, fetchPageAhead(route.remote, route.path)]),
        new Promise((resolve) => setTimeout(resolve, WAIT_MS)),
      ]);
    })
    .catch(() => undefined);
}

export async function loadPortal() {
  const [{ Portal }] = await Promise.all([importPortal(), ahead]);
  return Portal;
}
