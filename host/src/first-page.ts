import { findRoute } from '@hearthline/platform/release';
import { whatIsMissing } from '@hearthline/shared-api';
import { getSession } from '@hearthline/shared-auth';
import { releaseStore, sessionKey } from './release/release-store';
import { startFirstReads } from './remotes/first-reads';
import type { fetchPageAhead } from './remotes/remote-loader';
import { publicPageHere } from './sign-in/public-pages';

/** How long the shell waits for the page and its data, so that they are drawn together and once. */
const WAIT_MS = 250;

const FONT = '1em "Hearthline Inter"';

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

const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves when the page of the address can be drawn with its data, or has been waited for long enough. */
export async function prepareFirstPage(
  importPortal: () => Promise<{ fetchPageAhead: typeof fetchPageAhead }>,
) {
  const first = routeToOpen();
  if (!first) return;
  const { route, user } = first;
  const data = startFirstReads(route, user, location.search);

  // Once the requests have left, the theme is worked out, while the larger scripts are still on their way.
  await pause();
  await import(/* webpackMode: "eager" */ '@hearthline/shared-ui/theme');

  const portal = await importPortal();
  // Any sooner, it would slow the scripts. From the cache it is in time, which saves laying the page out twice.
  document.fonts?.load(FONT).catch(() => undefined);
  await Promise.race([Promise.all([data, portal.fetchPageAhead(route.remote, route.path)]), pause(WAIT_MS)]);
}
