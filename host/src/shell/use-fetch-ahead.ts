import { findRoute } from '@hearthline/platform/release';
import { useRelease } from '../release/release-store';
import { fetchPageAhead } from '../remotes/remote-loader';

/** Gives a link the handlers that fetch its page when the user points at it or tabs to it. */
export function useFetchAhead() {
  const { remotes } = useRelease();
  return (path: string) => {
    function fetchPage() {
      for (const remote of Object.values(remotes)) {
        const route = findRoute(remote.routes, path);
        if (route) void fetchPageAhead(remote, route.path);
      }
    }
    return { onPointerEnter: fetchPage, onFocus: fetchPage };
  };
}
