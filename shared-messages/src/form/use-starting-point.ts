import type { ApiError } from '@hearthline/shared-auth';
import { useId } from 'react';
import { useLocation } from 'react-router-dom';
import useSWR from 'swr';

/** Loads once for each visit and past the cache, since a form must neither start from an old copy nor shift. It loads again for another `subject`. */
export function useStartingPoint<Data>(load: () => Promise<Data>, subject?: unknown) {
  const { pathname } = useLocation();
  return useSWR<Data, ApiError>(['message-form', useId(), pathname, subject], load, {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    keepPreviousData: false,
    shouldRetryOnError: false,
  });
}
