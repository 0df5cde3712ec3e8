import type { Call } from '@hearthline/shared-api';
import { useRefresh } from '@hearthline/shared-auth';
import { useId, useRef, useState } from 'react';
import type { ErrorOption, UseFormReturn } from 'react-hook-form';
import useSWRMutation from 'swr/mutation';
import { toast } from '../feedback/toasts';
import { showServerErrors } from '../form/show-server-errors';
import { RequestKeys, type Send } from './request-keys';
import { failureOf, type WriteFailure } from './write-failure';

interface WriteOptions {
  /** Loaded again after a save, and after a 404 or a 409, which show that the page is behind. */
  refresh?: Pick<Call, 'path'>[];
  /** Gets the refusals that name its fields. */
  form?: { getValues(): object; setError(name: never, error: ErrorOption): void };
  /** The form's field for a name of the server's, where they differ. */
  fieldFor?: Record<string, string>;
  /** The failures that the caller shows. Any other goes to the form's fields, or to a toast. */
  handles?: WriteFailure['kind'][] | 'all';
  /** The form leaves after a save: it stays busy, and does not wait for the refresh. */
  isFinal?: boolean;
  /** For the rows of a list: each write stands alone, and several may be under way. */
  isPerItem?: boolean;
}

/** A press that came while busy, or that a logout cut off, is not done and has no failure. */
type Outcome<Result, Copy = unknown> =
  | { isDone: true; result: Result; failure?: undefined }
  | { isDone: false; result?: undefined; failure?: WriteFailure<Copy> };

export interface Write<Copy = unknown> {
  /** Runs `work`, which makes its calls with `send`. It never rejects. */
  run: <Result>(work: (send: Send) => Promise<Result>) => Promise<Outcome<Result, Copy>>;
  isBusy: boolean;
  /** An attempt has had no verdict, and none has succeeded since. To try again cannot double it. */
  isInDoubt: boolean;
  /** Of the last attempt, until the next. */
  failure?: WriteFailure<Copy>;
}

/** Every write goes through this. `Copy` is what the server answers with when somebody else saved first. */
export function useWrite<Copy = unknown>(options: WriteOptions = {}): Write<Copy> {
  const { refresh: behind = [], form, fieldFor, handles = [], isFinal = false, isPerItem = false } = options;
  const refresh = useRefresh();
  const [keys] = useState(() => new RequestKeys());
  const [failure, setFailure] = useState<WriteFailure<Copy>>();
  const [isInDoubt, setInDoubt] = useState(false);
  const [hasLeft, setLeft] = useState(false);
  // State would let two presses in one frame through.
  const isTaken = useRef(false);
  const { trigger, isMutating } = useSWRMutation(
    ['write', useId()],
    (_key, { arg: attempt }: { arg: () => Promise<unknown> }) => attempt(),
    { revalidate: false },
  );

  function fail(error: unknown): WriteFailure<Copy> | undefined {
    if (Object(error).name === 'AbortError') return undefined;
    const failed = failureOf<Copy>(error);
    setFailure(failed);
    if (failed.kind === 'in-doubt') setInDoubt(true);
    if (handles === 'all' || handles.includes(failed.kind)) return failed;
    if (form) showServerErrors(form as UseFormReturn, error, fieldFor);
    else toast.error(error);
    return failed;
  }

  async function attempt<Result>(work: (send: Send) => Promise<Result>): Promise<Outcome<Result, Copy>> {
    try {
      const result = await keys.lend(isPerItem, work);
      setInDoubt(false);
      setLeft(isFinal);
      const refreshed = refresh(...behind);
      if (!isFinal) await refreshed;
      return { isDone: true, result };
    } catch (error) {
      const failed = fail(error);
      if (failed?.status === 404 || failed?.status === 409) await refresh(...behind);
      return { isDone: false, failure: failed };
    }
  }

  async function run<Result>(work: (send: Send) => Promise<Result>) {
    if (isTaken.current) return { isDone: false } as const;
    isTaken.current = !isPerItem;
    setFailure(undefined);
    const outcome = (await trigger(() => attempt(work))) as Outcome<Result, Copy>;
    isTaken.current = isFinal && outcome.isDone;
    return outcome;
  }

  return { run, isBusy: isMutating || hasLeft, isInDoubt, failure };
}
