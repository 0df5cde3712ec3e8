import { useUrlState } from '@hearthline/shared-ui';

/** A list's search and page, read from the address. Changing a filter goes back to the first page. */
export function useListAddress() {
  const [params, change] = useUrlState();
  return {
    search: (params.get('search') ?? '').slice(0, 200),
    page: Math.min(Math.max(1, Math.trunc(Number(params.get('page'))) || 1), 1_000_000),
    /** The one of `words` that the address gives for `key`, in any case. */
    chosen: <Word extends string>(key: string, words: readonly Word[]) =>
      words.find((word) => word.toLowerCase() === params.get(key)?.toLowerCase()),
    filter: (changes: Parameters<typeof change>[0]) => change({ page: null, ...changes }),
  };
}
