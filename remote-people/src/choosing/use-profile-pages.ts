import { getProfilesByIds, type Profile } from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

const PAGE_SIZE = 50;
/** Dragging the scroll bar passes many pages that nobody reads. */
const SETTLE_MS = 60;

function usePage(ids: string[], page: number | undefined) {
  const body = page === undefined ? [] : ids.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
  const load = useApi(getProfilesByIds, body.length > 0 ? { body } : null, { keepPreviousData: true });
  return {
    data: load.data,
    error: load.error,
    mutate: load.mutate,
    answered: load.isLoading || load.error ? [] : body,
  };
}

/** The profiles behind the rows in view, which span two pages at most. Null stands for one that is gone. */
export function useProfilePages(ids: string[], firstRow: number, lastRow: number) {
  const first = Math.floor(firstRow / PAGE_SIZE);
  const last = Math.floor(lastRow / PAGE_SIZE);
  const [pages, setPages] = useState([0]);
  useEffect(() => {
    const timer = setTimeout(() => setPages([first, last]), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [first, last]);

  // By parity, so that a page stays with its load while its neighbor changes.
  const loads = [
    usePage(
      ids,
      pages.find((page) => page % 2 === 0),
    ),
    usePage(
      ids,
      pages.find((page) => page % 2 === 1),
    ),
  ];
  const profiles = new Map<string, Profile | null>([
    ...loads.flatMap(({ answered }) => answered).map((id) => [id, null] as const),
    ...loads
      .flatMap(({ data }) => data ?? [])
      .map((profile) => [profile.CustomerProfileID, profile] as const),
  ]);
  return { profiles, failed: loads.find(({ error }) => error) };
}
