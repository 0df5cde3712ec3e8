import type { ApiError } from '@hearthline/shared-auth';
import { useEffect } from 'react';
import type { SWRConfiguration } from 'swr';
import { toast } from '../feedback/toasts';

/** What `useApi` returns, as far as pages and lists need it. */
export interface Load {
  data?: unknown;
  error?: ApiError;
  mutate: () => unknown;
}

/** The error of a load that has nothing to show. When earlier data is still on screen, it only toasts. */
export function useLoadFailure(load: Load | undefined): ApiError | undefined {
  const hasData = load?.data !== undefined;
  const error = load?.error;
  // A 401 ends the session, and the sign-in page says so.
  const message = hasData && error?.status !== 401 ? error?.message : undefined;
  useEffect(() => {
    // The toaster renders at once, which React forbids during an effect.
    if (message) queueMicrotask(() => toast.error(message));
  }, [message]);
  return hasData ? undefined : error;
}

/** Options for `useApi` that poll. SWR alone stops polling after a failure; this carries on. */
export function pollEvery(milliseconds: number) {
  return {
    refreshInterval: milliseconds,
    dedupingInterval: Math.min(milliseconds / 2, 2000),
    onErrorRetry: (_error, _key, _config, revalidate, options) => {
      setTimeout(() => revalidate(options), milliseconds || 5000);
    },
  } satisfies SWRConfiguration;
}
