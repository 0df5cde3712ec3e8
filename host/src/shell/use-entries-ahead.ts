import { findRoute, type Release } from '@hearthline/platform/release';
import { useEffect, useEffectEvent } from 'react';
import { type NavigationItem, pagesIn } from '../portal/site-map';
import { beginAhead } from '../remotes/containers';

/** The first page has the line to itself for this long. */
const AFTER_MS = 1500;

/** Runs the entry of each remote in the user's navigation, which saves a round trip on the first move to it. */
export function useEntriesAhead({ remotes }: Release, items: NavigationItem[]): void {
  const fetchEntries = useEffectEvent(() => {
    for (const remote of Object.values(remotes)) {
      if (pagesIn(items).some(({ path }) => findRoute(remote.routes, path)))
        beginAhead(remote).catch(() => undefined);
    }
  });
  useEffect(() => {
    const timer = setTimeout(fetchEntries, AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
}
