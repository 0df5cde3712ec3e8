import type { Release } from '@hearthline/platform/release';
import { type ActiveSession, missingFor } from '@hearthline/shared-auth';
import { LEGACY_PAGES, type LegacyPage, type LegacyTab } from './legacy-pages';

export const LEGACY_SLOT = 'legacy-page@1';

/** What decides, beside the release and the session, which legacy pages there are. */
export interface LegacyFacts {
  legacyUrl?: string;
  /** How many accounts the user has. Undefined until it is known. */
  accountCount?: number;
}

/** A tab, or the whole of a single page. */
export interface LegacyView {
  /** `<page>/<tab>`, or `<page>`. */
  key: string;
  path: string;
  label: string;
  /** A remote fills it. Otherwise it is framed. */
  isNative: boolean;
  isAllowed: boolean;
  /** What its fill says of itself. */
  keywords?: string[];
  under?: string;
}

/** The page's views that something can show, whether or not this user may see them. */
export function viewsOf(
  page: LegacyPage,
  release: Release,
  session: ActiveSession,
  { legacyUrl, accountCount = 0 }: LegacyFacts,
): LegacyView[] {
  const { IconUsersOnly, UserTypeMappings } = session.info.AccountDetail;
  const fills = Object.values(release.remotes)
    .flatMap((remote) => remote.fills)
    .filter(({ slot, key }) => slot === LEGACY_SLOT && key?.split('/')[0] === page.id)
    .sort((a, b) => a.order - b.order);

  const tabs = new Map<string, Omit<LegacyTab, 'id'>>(
    page.tabs?.map((tab) => [`${page.id}/${tab.id}`, tab]) ?? [[page.id, page]],
  );
  for (const { key = '', label } of fills) if (!tabs.has(key)) tabs.set(key, { label });

  const passesPage = !missingFor(session, page.gate);
  return [...tabs].flatMap(([key, { label, managesUsers }]) => {
    const own = fills.filter((fill) => fill.key === key);
    const isNative = own.length > 0;
    if (!isNative && !legacyUrl) return [];
    // A fill that names no right of its own must not open the page to everyone.
    const passes = isNative
      ? own.some(({ gate }) => !missingFor(session, gate) && (gate.permission || gate.role || passesPage))
      : passesPage;
    return {
      key,
      path: `/legacy/${key}`,
      label: label.replace('{Staff}', () => UserTypeMappings.Staff),
      isNative,
      keywords: own[0]?.keywords,
      under: own[0]?.under,
      isAllowed:
        passes && !(managesUsers && IconUsersOnly) && (!page.needsSeveralAccounts || accountCount > 1),
    };
  });
}

/** The pages of which this user may see something, each with those views. */
export const openLegacyPages = (release: Release, session: ActiveSession, facts: LegacyFacts) =>
  LEGACY_PAGES.map((page) => ({
    page,
    views: viewsOf(page, release, session, facts).filter((view) => view.isAllowed),
  })).filter(({ views }) => views.length > 0);
