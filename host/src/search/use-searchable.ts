import { type SearchablePage, searchablePages, searchSources } from '@hearthline/platform/search';
import type { Gate } from '@hearthline/shared-api';
import { missingFor, useActiveSession } from '@hearthline/shared-auth';
import { useMemo } from 'react';
import { openLegacyPages } from '../legacy/legacy-views';
import { useLegacyFacts } from '../legacy/use-legacy-facts';
import { navigationFor } from '../portal/site-map';
import { useRelease } from '../release/release-store';
import { ownPagesFor } from '../shell/own-pages';

/** The pages that this user may open, and the sources that they may ask. */
export function useSearchable() {
  const release = useRelease();
  const session = useActiveSession();
  const { legacyUrl, accountCount } = useLegacyFacts();

  return useMemo(() => {
    const facts = { legacyUrl, accountCount };
    const remotes = Object.values(release.remotes);
    const passes = (gate: Gate) => !missingFor(session, gate);

    const legacy = openLegacyPages(release, session, facts).flatMap(({ page, views }) => [
      ...(page.tabs ? [{ title: page.label, detail: '', address: `/legacy/${page.id}`, keywords: [] }] : []),
      ...views.map(({ label, path, keywords = [] }) => ({
        title: label,
        detail: page.tabs ? page.label : page.purpose,
        address: path,
        keywords,
      })),
    ]);
    const partner = navigationFor(release, session, facts)
      .flatMap(({ entries }) => entries)
      .filter(({ opensWindow }) => opensWindow)
      .map(({ label, path, section }) => ({
        title: label,
        detail: `${section}, in a new tab`,
        address: path,
        keywords: [],
        opensWindow: true,
      }));
    const own = ownPagesFor(session).map(({ label, to, keywords }) => ({
      title: label,
      detail: '',
      address: to,
      keywords,
    }));

    const pages: SearchablePage[] = [
      ...remotes.flatMap((remote) => searchablePages(remote, passes)),
      ...legacy,
      ...partner,
      ...own,
    ];
    return { pages, sources: searchSources(remotes, passes) };
  }, [release, session, legacyUrl, accountCount]);
}
