import { INBOX_PAGE_SIZE } from '@hearthline/shared-api';
import { pollEvery } from '@hearthline/shared-ui';
import { useState } from 'react';

export const LIVE = { ...pollEvery(5000), keepPreviousData: true };

/** One page that grows. Separate pages would skip or repeat rows whenever a new text shifts them. */
export function useGrowingPage() {
  const [perpage, setPerpage] = useState(INBOX_PAGE_SIZE);
  return { query: { page: 1, perpage }, showMore: () => setPerpage(perpage + INBOX_PAGE_SIZE) };
}
