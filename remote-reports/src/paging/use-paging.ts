import type { Pagination } from '@hearthline/shared-api';
import { useUrlState } from '@hearthline/shared-ui';
import { useEffect } from 'react';

const LAST_PAGE = 1_000_000;
const LONGEST_SEARCH = 200;

/** What the address asks for, within what the server takes. */
export const pageIn = (params: URLSearchParams, name = 'page') =>
  Math.max(1, Math.min(Math.trunc(Number(params.get(name))) || 1, LAST_PAGE));

export const searchIn = (params: URLSearchParams, name = 'search') =>
  (params.get(name) ?? '').slice(0, LONGEST_SEARCH);

/** Gives the function that turns the page, and turns back to the last one when a list has become too short. */
export function usePaging(pagination: Pagination | undefined, name = 'page') {
  const [params, change] = useUrlState();
  const last = Math.max(pagination?.TotalPages ?? 1, 1);
  const isPastTheEnd = pagination?.Page === pageIn(params, name) && pagination.Page > last;
  useEffect(() => {
    if (isPastTheEnd) change({ [name]: last });
  }, [isPastTheEnd, change, name, last]);
  return (page: number) => change({ [name]: page });
}

/** The same for a list that fills the screen's whole length, whose next page is read from the top. */
export function useLongPaging(pagination: Pagination | undefined, name?: string) {
  const turn = usePaging(pagination, name);
  return (page: number) => {
    turn(page);
    scrollTo(0, 0);
  };
}

/** Each reading of a list goes over its whole send, so that of a large one is read less often. */
export const paceFor = (ms: number, rows = 0) => ms && Math.max(ms, Math.round(rows / 3000) * 1000);
