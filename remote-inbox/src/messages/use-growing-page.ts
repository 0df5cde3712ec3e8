import { INBOX_PAGE_SIZE } from '@hearthline/shared-api/inbox';
import { pollEvery } from '@hearthline/shared-ui';
import { useState } from 'react';

/** Polling is the fallback for when server-sent events do not get through. */
export const LIVE = { ...pollEvery(60_000), keepPreviousData: true };

/**
 * One page that grows, and starts again for another `subject`. Separate pages would skip or repeat rows
 * whenever a new text shifts them.
 */
export function useGrowingPage(subject = '') {
  const [grown, setGrown] = useState({ subject, perpage: INBOX_PAGE_SIZE });
  if (grown.subject !== subject) setGrown({ subject, perpage: INBOX_PAGE_SIZE });
  return {
    query: { page: 1, perpage: grown.perpage },
    /** Takes how many are shown, so that asking twice asks for no more. */
    showMore: (shown: number) => setGrown({ subject, perpage: shown + INBOX_PAGE_SIZE }),
  };
}
