import { findRoute, type Release, type ReleasedRemote } from '@hearthline/platform/release';
import { type ActiveSession, missingFor } from '@hearthline/shared-auth';
import { CalendarHeart, HeartHandshake, LayoutDashboard, type LucideIcon } from 'lucide-react';
import { LEGACY_PAGES } from '../legacy/legacy-pages';
import { type LegacyFacts, viewsOf } from '../legacy/legacy-views';
import { sameOriginPath } from '../sign-in/same-origin-path';

type RemoteItem = ReleasedRemote['navigation'][number];

export interface NavigationItem extends Omit<RemoteItem, 'icon' | 'drawing'> {
  /** A manifest's drawing, or one of the host's own icons. */
  drawing: RemoteItem['drawing'] | LucideIcon;
  opensWindow?: boolean;
}

export interface NavigationSection {
  heading: string;
  items: NavigationItem[];
}

/** The care-management partner's pages. */
const ENGAGEMENT: NavigationItem[] = [
  { page: 'cc', label: 'Care Coordination', drawing: HeartHandshake },
  { page: 'ce', label: 'Community Engagement', drawing: CalendarHeart },
  { page: 'dashboard', label: 'Engagement Dashboard', drawing: LayoutDashboard },
].map(({ page, ...item }) => ({
  ...item,
  path: `/link-partner?page=${page}`,
  section: 'Engagement',
  order: 65,
  opensWindow: true,
}));

/** Whether this is a remote's page whose gate the user passes. */
export function mayOpen(release: Release, session: ActiveSession, path: string): boolean {
  const routes = Object.values(release.remotes).flatMap((remote) => remote.routes);
  const route = findRoute(routes, path);
  return route !== undefined && missingFor(session, route.gate) === undefined;
}

const legacyViews = (release: Release, session: ActiveSession, facts: LegacyFacts) =>
  LEGACY_PAGES.map((page) => ({
    page,
    views: viewsOf(page, release, session, facts).filter((view) => view.isAllowed),
  })).filter(({ views }) => views.length > 0);

/** The items whose pages this user may open, under their headings, in order. */
export function navigationFor(
  release: Release,
  session: ActiveSession,
  facts: LegacyFacts = {},
): NavigationSection[] {
  const items: NavigationItem[] = [
    ...Object.values(release.remotes)
      .flatMap((remote) => remote.navigation)
      .filter((item) => mayOpen(release, session, item.path)),
    ...legacyViews(release, session, facts).map(({ page: { id, label, section, order, Icon } }) => ({
      path: `/legacy/${id}`,
      label,
      section,
      order,
      drawing: Icon,
    })),
    ...(session.info.AccountDetail.CaremergeFacilityID > 0 ? ENGAGEMENT : []),
  ].sort((a, b) => a.order - b.order);
  return [...new Set(items.map((item) => item.section))].map((heading) => ({
    heading,
    items: items.filter((item) => item.section === heading),
  }));
}

/** The items that open in the portal itself. */
export const pagesIn = (sections: NavigationSection[]): NavigationItem[] =>
  sections.flatMap(({ items }) => items).filter((item) => !item.opensWindow);

/** The user's start path, or else the first page that they may open. */
export function startPathFor(
  release: Release,
  session: ActiveSession,
  facts: LegacyFacts = {},
): string | undefined {
  const preferred = sameOriginPath(session.user.StartPath);
  const legacyPaths = legacyViews(release, session, facts).flatMap(({ page, views }) => [
    `/legacy/${page.id}`,
    ...views.map(({ path }) => path),
  ]);
  if (preferred && (mayOpen(release, session, preferred) || legacyPaths.includes(preferred.toLowerCase())))
    return preferred;
  return pagesIn(navigationFor(release, session, facts))[0]?.path;
}

/** The item that a page belongs under: the longest whose path it continues. */
export function currentItem(sections: NavigationSection[], pathname: string): NavigationItem | undefined {
  const here = `${pathname.toLowerCase()}/`;
  return pagesIn(sections)
    .filter((item) => here.startsWith(`${item.path.toLowerCase()}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}
