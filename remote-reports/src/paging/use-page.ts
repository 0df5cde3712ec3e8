import type { Call, CallInput } from '@hearthline/shared-api';
import { useApi } from '@hearthline/shared-auth';
import { pollEvery } from '@hearthline/shared-ui';
import { useState } from 'react';

type Shown<C extends Call> = Pick<ReturnType<typeof useApi<C>>, 'data' | 'error' | 'mutate'> & {
  isEarlier: boolean;
};

/**
 * Polls a page of a list. The last answer stays while that of another page or filter loads, or if it fails to.
 * `isEarlier` then says so, since that answer must not be printed as the one that was asked for.
 */
export function usePage<C extends Call>(call: C, input: CallInput<C>, pace: number): Shown<C> {
  const load = useApi(call, input, { ...pollEvery(pace), keepPreviousData: false });
  const [last, setLast] = useState(load.data);
  if (load.data && load.data !== last) setLast(load.data);
  const data = load.data ?? last;
  return { data, error: load.error, mutate: load.mutate, isEarlier: data !== load.data };
}
