import type { ApiError } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

/** Loads once and past the cache, since a form must not start from an old copy. `load` must be stable. */
export function useFreshLoad<Data>(load: () => Promise<Data>) {
  const [attempt, setAttempt] = useState(0);
  const [outcome, setOutcome] = useState<{ load: unknown; data?: Data; error?: ApiError }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setOutcome({ load, data }),
      (error: ApiError) => isWanted && setOutcome({ load, error }),
    );
    return () => void (isWanted = false);
  }, [load, attempt]);
  const current = outcome?.load === load ? outcome : undefined;
  return { data: current?.data, error: current?.error, mutate: () => setAttempt(attempt + 1) };
}
