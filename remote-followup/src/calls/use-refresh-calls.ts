import { countReviews, getTimeline, listPatients, listReviews } from '@hearthline/shared-api/followup';
import { useRefresh } from '@hearthline/shared-auth';

/** Loads again all that follows from a call, the navigation's badge included. */
export function useRefreshCalls(): () => Promise<void> {
  const refresh = useRefresh();
  return () => refresh(countReviews, listReviews, listPatients, getTimeline);
}
