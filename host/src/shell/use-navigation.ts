import type { Release } from '@hearthline/platform/release';
import { useActiveSession } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import { useLocation } from 'react-router-dom';
import { useLegacyFacts } from '../legacy/use-legacy-facts';
import {
  currentItem,
  mayOpen,
  navigationFor,
  type NavigationItem,
  type NavigationSection,
} from '../portal/site-map';
import { useNavigationMemory } from './navigation-memory';
import { useEntriesAhead } from './use-entries-ahead';

export interface Navigation {
  sections: NavigationSection[];
  /** The item's `aria-current`. A page with no item of its own stays under the one last chosen. */
  markOf: (item: NavigationItem) => 'page' | 'true' | undefined;
  folded: string[];
  toggle: (heading: string) => void;
}

export function useNavigation(release: Release): Navigation {
  const { pathname } = useLocation();
  const session = useActiveSession();
  const sections = navigationFor(release, session, useLegacyFacts());
  const [{ item: last, folded }, remember] = useNavigationMemory();
  useEntriesAhead(release, sections);

  const path = currentItem(sections, pathname)?.path;
  const sessionId = session.user.sid;
  useEffect(() => {
    if (path) remember({ item: { path, sessionId } });
  }, [path, sessionId, remember]);

  const standIn = !path && mayOpen(release, session, pathname) ? last?.path : undefined;
  return {
    sections,
    markOf: (item) => (item.path === path ? 'page' : item.path === standIn ? 'true' : undefined),
    folded,
    toggle: (heading) =>
      remember({
        folded: folded.includes(heading) ? folded.filter((one) => one !== heading) : [...folded, heading],
      }),
  };
}
