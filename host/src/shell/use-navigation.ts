import type { Release } from '@hearthline/platform/release';
import { useActiveSession } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useLegacyFacts } from '../legacy/use-legacy-facts';
import {
  currentEntry,
  mayOpen,
  type NavigationEntry,
  navigationFor,
  type NavigationItem,
  pagesIn,
} from '../portal/site-map';
import { lastEntry, rememberEntry } from './navigation-memory';
import { useEntriesAhead } from './use-entries-ahead';

export interface Navigation {
  items: NavigationItem[];
  /** A page that is under no entry stays under the one last chosen. */
  currentItem?: NavigationItem;
  /** Those of the current item, where the page is under one of them. */
  tabs: NavigationEntry[];
  /** The entry's `aria-current`. */
  markOf: (entry: NavigationEntry) => 'page' | 'true' | undefined;
}

export function useNavigation(release: Release): Navigation {
  const { pathname } = useLocation();
  const session = useActiveSession();
  const items = navigationFor(release, session, useLegacyFacts());
  useEntriesAhead(release, items);

  const path = currentEntry(release, items, pathname)?.path;
  const { nameid: userId, sid: sessionId } = session.user;
  useEffect(() => {
    if (path) rememberEntry(userId, { path, sessionId });
  }, [path, userId, sessionId]);

  const standIn = !path && mayOpen(release, session, pathname) ? lastEntry(userId)?.path : undefined;
  const currentItem = items.find(({ entries }) => entries.some((entry) => entry.path === (path ?? standIn)));
  return {
    items,
    currentItem,
    tabs: path && currentItem ? pagesIn([currentItem]) : [],
    markOf: (entry) => (entry.path === path ? 'page' : entry.path === standIn ? 'true' : undefined),
  };
}
