import { type EventDraft, type Forecast, validateEvent } from '@hearthline/shared-api/events';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { useEffect, useState } from 'react';

export interface ForecastState {
  forecast?: Forecast;
  /** Why there is none. */
  problem?: string;
  /** The draft has changed since, and a new answer is on its way. */
  isStale: boolean;
}

const NOT_AVAILABLE = 'We could not work out who will get this. You can still send it.';

/** Asks what a draft would do, once it has stayed the same for `waitMs`. */
export function useForecast(draft: EventDraft | undefined, waitMs: number): ForecastState {
  const asked = draft && JSON.stringify(draft);
  const [answer, setAnswer] = useState<Omit<ForecastState, 'isStale'> & { asked: string }>();

  useEffect(() => {
    if (!asked) return;
    const request = new AbortController();
    const timer = setTimeout(async () => {
      const { signal } = request;
      const outcome = await callApi(validateEvent, { body: JSON.parse(asked) as EventDraft, signal }).then(
        (forecast) => ({ forecast }),
        (error: unknown) => ({
          problem: isApiError(error) && error.status === 400 ? error.message : NOT_AVAILABLE,
        }),
      );
      if (!signal.aborted) setAnswer({ asked, ...outcome });
    }, waitMs);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [asked, waitMs]);

  return asked ? { ...answer, isStale: answer?.asked !== asked } : { isStale: false };
}
