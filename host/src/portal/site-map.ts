import { findRoute, type Release, type ReleasedRemote } from '@hearthline/platform/release';
import { type ActiveSession, missingFor } from '@hearthline/shared-auth';
import { AppWindow, CalendarHeart, HeartHandshake, LayoutDashboard, type LucideIcon } from 'lucide-react';
import { type LegacyFacts, openLegacyPages } from '../legacy/legacy-views';
import { sameOriginPath } from '../sign-in/same-origin-path';

type RemoteEntry = ReleasedRemote['navigation'][number];

/** A page in the navigation: an item, or a tab of one. */
export interface NavigationEntry extends Omit<RemoteEntry, 'icon' | 'drawing'> {
  /** A manifest's drawing, or one of the host's own icons. */
  drawing: RemoteEntry['drawing'] | LucideIcon;
  opensWindow?: boolean;
}

export interface NavigationItem extends Pick<NavigationEntry, 'label' | 'drawing'> {
  entries: [NavigationEntry, ...NavigationEntry[]];
}

const OLDER_PAGES = 'Older Pages';
const ENGAGEMENT = 'Engagement';
/** The one item of a community that has both. */
const OTHER_SITES = 'Other Sites';

/** The care-management partner's pages. */
const PARTNER_PAGES: NavigationEntry[] = [
  { page: 'cc', label: 'Care Coordination', drawing: HeartHandshake },
  { page: 'ce', label: 'Community Engagement', drawing: CalendarHeart },
  { page: 'dashboard', label: 'Engagement Dashboard', drawing: LayoutDashboard },
].map(({ page, ...entry }) => ({
  ...entry,
  path: `/link-partner?page=${page}`,
  section: ENGAGEMENT,
  order: 79,
  opensWindow: true,
}));

const routeAt = (release: Release, path: string) =>
  findRoute(
    Object.values(release.remotes).flatMap((remote) => remote.routes),
    path,
  );

/** Whether this is a remote's page whose gate the user passes. */
export function mayOpen(release: Release, session: ActiveSession, path: string): boolean {
  const route = routeAt(release, path);
  return route !== undefined && missingFor(session, route.gate) === undefined;
}

function entriesFor(release: Release, session: ActiveSession, facts: LegacyFacts): NavigationEntry[] {
  const declared = Object.values(release.remotes)
    .flatMap((remote) => remote.navigation)
    .filter((entry) => mayOpen(release, session, entry.path));
  const legacy = openLegacyPages(release, session, facts)
    .filter(({ views }) => !views.some(({ under }) => declared.some(({ path }) => path === under)))
    .map(({ page: { id, label, section, order, Icon, tabs }, views }) => ({
      path: `/legacy/${id}`,
      label,
      section: tabs || views.some((view) => view.isNative) ? section : OLDER_PAGES,
      order,
      drawing: Icon,
    }));
  const partner = session.info.AccountDetail.CaremergeFacilityID > 0 ? PARTNER_PAGES : [];
  return [...declared, ...legacy, ...partner].sort((a, b) => a.order - b.order);
}

/** An item for each section that has a page for this user, in order. With one page, it takes that page's label. */
export function navigationFor(
  release: Release,
  session: ActiveSession,
  facts: LegacyFacts = {},
): NavigationItem[] {
  const entries = entriesFor(release, session, facts);
  const outside = [OLDER_PAGES, ENGAGEMENT];
  const hasBoth = outside.every((name) => entries.some(({ section }) => section === name));

  const items = new Map<string, NavigationItem>();
  for (const entry of entries) {
    const name = hasBoth && outside.includes(entry.section) ? OTHER_SITES : entry.section;
    const item = items.get(name);
    items.set(
      name,
      item
        ? {
            label: name,
            drawing: [OLDER_PAGES, OTHER_SITES].includes(name) ? AppWindow : item.drawing,
            entries: [...item.entries, entry],
          }
        : { label: entry.label, drawing: entry.drawing, entries: [entry] },
    );
  }
  return [...items.values()];
}

/** The entries that open in the portal itself. */
export const pagesIn = (items: NavigationItem[]): NavigationEntry[] =>
  items.flatMap(({ entries }) => entries).filter((entry) => !entry.opensWindow);

/** The user's start path, or else the first page that they may open. */
export function startPathFor(
  release: Release,
  session: ActiveSession,
  facts: LegacyFacts = {},
): string | undefined {
  const preferred = sameOriginPath(session.user.StartPath);
  const legacyPaths = openLegacyPages(release, session, facts).flatMap(({ page, views }) => [
    `/legacy/${page.id}`,
    ...views.map(({ path }) => path),
  ]);
  if (preferred && (mayOpen(release, session, preferred) || legacyPaths.includes(preferred.toLowerCase())))
    return preferred;
  return pagesIn(navigationFor(release, session, facts))[0]?.path;
}

/** The entry that a page belongs under: the one that it names, or else the longest whose path it continues. */
export function currentEntry(
  release: Release,
  items: NavigationItem[],
  pathname: string,
): NavigationEntry | undefined {
  const here = `${pathname.toLowerCase()}/`;
  const continues = (path: string) => here.startsWith(`${path.toLowerCase()}/`);
  const legacyFill = Object.values(release.remotes)
    .flatMap((remote) => remote.fills)
    .find(({ key, under }) => under && continues(`/legacy/${key?.split('/')[0]}`));
  const named = (routeAt(release, pathname) ?? legacyFill)?.under;
  const pages = pagesIn(items);
  return (
    pages.find(({ path }) => path === named) ??
    pages.filter(({ path }) => continues(path)).sort((a, b) => b.path.length - a.path.length)[0]
  );
}
