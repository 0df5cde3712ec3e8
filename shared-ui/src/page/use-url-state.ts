import { useCallback } from 'react';
import { useSearchParams } from 'react-router-dom';

type Changes = Record<string, string | number | null | undefined>;

/** A page's filters, kept in the query string. An empty value removes its key. */
export function useUrlState(): [URLSearchParams, (changes: Changes, options?: { push?: boolean }) => void] {
  const [params, setParams] = useSearchParams();
  const change = useCallback(
    (changes: Changes, { push = false } = {}) =>
      setParams(
        (next) => {
          for (const [name, value] of Object.entries(changes)) {
            if (value == null || value === '') next.delete(name);
            else next.set(name, String(value));
          }
          return next;
        },
        { replace: !push, preventScrollReset: true },
      ),
    [setParams],
  );
  return [params, change];
}
