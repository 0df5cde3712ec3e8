import { findRoute, type Release, type ReleasedRemote } from '@hearthline/platform/release';
import { type ActiveSession, missingFor } from '@hearthline/shared-auth';
import { sameOriginPath } from '../sign-in/same-origin-path';

export type NavigationItem = ReleasedRemote['navigation'][number];

export interface NavigationSection {
  heading: string;
  items: NavigationItem[];
}

function mayOpen(release: Release, session: ActiveSession, path: string): boolean {
  const routes = Object.values(release.remotes).flatMap((remote) => remote.routes);
  const route = findRoute(routes, path);
  return route !== undefined && missingFor(session, route.gate) === undefined;
}

/** The items whose pages this user may open, under their headings, in order. */
export function navigationFor(release: Release, session: ActiveSession): NavigationSection[] {
  const items = Object.values(release.remotes)
    .flatMap((remote) => remote.navigation)
    .filter((item) => mayOpen(release, session, item.path))
    .sort((a, b) => a.order - b.order);
  return [...new Set(items.map((item) => item.section))].map((heading) => ({
    heading,
    items: items.filter((item) => item.section === heading),
  }));
}

/** The user's start path, or else the first page that they may open. */
export function startPathFor(release: Release, session: ActiveSession): string | undefined {
  const preferred = sameOriginPath(session.user.StartPath);
  if (preferred && mayOpen(release, session, preferred)) return preferred;
  return navigationFor(release, session)[0]?.items[0]?.path;
}

/** The item that a page belongs under: the longest whose path it continues. */
export function currentItem(sections: NavigationSection[], pathname: string): NavigationItem | undefined {
  const here = `${pathname.toLowerCase()}/`;
  return sections
    .flatMap((section) => section.items)
    .filter((item) => here.startsWith(`${item.path.toLowerCase()}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}
