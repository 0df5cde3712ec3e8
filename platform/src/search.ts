import { defineSearchCall, type Gate, type SearchResults } from '@hearthline/shared-api';
import { findRoute } from './manifest/find-route';

/** The parts of a declaration or a manifest that feed the search. */
interface Searchable {
  routes: { path: string; title: string; gate?: Gate; keywords?: string[] }[];
  navigation?: { label: string; path: string; section: string }[];
  search?: { label: string; path: string; opens: string; order?: number }[];
}

type Passes = (gate: Gate) => boolean;

export interface SearchOption {
  title: string;
  detail: string;
  address: string;
  opensWindow?: boolean;
}

export interface SearchablePage extends SearchOption {
  keywords: string[];
}

/** The remote's entries in the navigation and its routes that have keywords, of those that the user may open. */
export function searchablePages({ routes, navigation = [] }: Searchable, passes: Passes): SearchablePage[] {
  const listed = navigation.map(({ label, path, section }) => ({
    title: label,
    detail: section === label ? '' : section,
    address: path,
    route: findRoute(routes, path),
  }));
  const others = routes
    .filter((route) => route.keywords && !listed.some((page) => page.route === route))
    .map((route) => ({ title: route.title, detail: '', address: route.path, route }));
  return [...listed, ...others].flatMap(({ route, ...page }) =>
    route && passes(route.gate ?? {}) ? { ...page, keywords: [route.title, ...(route.keywords ?? [])] } : [],
  );
}

/** The sources whose results the user may open, in order. The server checks again. */
export function searchSources(remotes: Searchable[], passes: Passes) {
  return remotes
    .flatMap(({ routes, search = [] }) =>
      search.filter(({ opens }) => passes(findRoute(routes, opens)?.gate ?? {})),
    )
    .sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
    .map(({ label, path, opens }) => ({
      label,
      call: defineSearchCall(path, label),
      optionsOf: ({ Results }: SearchResults): SearchOption[] =>
        Results.map(({ Id, Title, Detail }) => ({
          title: Title,
          detail: Detail,
          address: opens.replace(/:id\b/, encodeURIComponent(Id)),
        })),
    }));
}
export type SearchSource = ReturnType<typeof searchSources>[number];

/** Without case and accents. "Opt-Outs" gives "opt", "outs" and "optouts". */
function wordsOf(text: string): string[] {
  const plain = text.toLowerCase().normalize('NFKD').replace(/\p{M}/gu, '');
  return [
    ...(plain.match(/[\p{L}\p{N}]+/gu) ?? []),
    ...(plain.replaceAll('-', '').match(/[\p{L}\p{N}]+/gu) ?? []),
  ];
}

/** Every typed word begins a word of the page, or is its plural. Those found by their title come first. */
export function findPages(
  pages: SearchablePage[],
  text: string,
): (SearchablePage & { isByTitle: boolean })[] {
  const typed = text.split(/[\s-]+/).flatMap(wordsOf);
  if (typed.length === 0) return [];
  const isIn = (...texts: string[]) => {
    const words = texts.flatMap(wordsOf);
    return typed.every((one) => words.some((word) => word.startsWith(one) || `${word}s` === one));
  };
  return pages
    .filter(({ title, detail, keywords }) => isIn(title, detail, ...keywords))
    .map((page) => ({ ...page, isByTitle: isIn(page.title) }))
    .sort(
      (a, b) =>
        Number(b.isByTitle) - Number(a.isByTitle) || (a.isByTitle ? a.title.length - b.title.length : 0),
    );
}
