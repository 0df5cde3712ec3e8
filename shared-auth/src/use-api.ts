import type { Call, CallInput, CallResult } from '@hearthline/shared-api';
import { useCallback } from 'react';
import useSWR, { type SWRConfiguration, type SWRResponse, useSWRConfig } from 'swr';
import type { ApiError } from './api-error';
import { type AnyInput, callApi } from './call-api';
import { dataAhead, takeAnswerAhead } from './read-ahead';
import { useActiveSession } from './use-active-session';

/**
 * Loads a call with SWR; a null input waits. The key holds the user and the account, so that one's data is
 * never shown to another.
 */
export function useApi<C extends Call>(
  call: C,
  input: CallInput<C> | null,
  config?: SWRConfiguration<CallResult<C>, ApiError>,
): SWRResponse<CallResult<C>, ApiError> {
  const { user } = useActiveSession();
  const key = input === null ? null : [call.path, call.method, user.AccountId, user.nameid, input];
  const given = { ...(input as AnyInput), isRead: true };
  const ask = callApi as (call: C, input: AnyInput) => Promise<unknown>;
  const load = () => (takeAnswerAhead(call, given) ?? ask(call, given)) as Promise<CallResult<C>>;
  const early = key && (dataAhead(call, given) as CallResult<C> | undefined);
  return useSWR<CallResult<C>, ApiError>(key, load, {
    // The client has retried already. Only a poll carries on, which SWR would stop at its first failure.
    shouldRetryOnError: ({ status }) =>
      config?.refreshInterval !== undefined && (status === 0 || status >= 500),
    ...config,
    ...(key && early !== undefined && { fallbackData: early as CallResult<C>, revalidateOnMount: true }),
  });
}

/** Returns a function that loads the given calls again wherever they are shown, in any remote. */
export function useRefresh(): (...calls: Pick<Call, 'path'>[]) => Promise<void> {
  const { mutate } = useSWRConfig();
  return useCallback(
    async (...calls) => {
      await mutate((key) => Array.isArray(key) && calls.some(({ path }) => path === key[0]));
    },
    [mutate],
  );
}
