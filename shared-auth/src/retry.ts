import type { NormalizedOptions, RetryOptions } from 'ky';
import { isApiError } from './api-error';

const RETRIES = 2;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
/** Told to wait longer than this, a page shows the refusal and leaves the next try to its user. */
const LONGEST_WAIT_MS = 10_000;

/** A read is tried again after a lost connection or a passing refusal. To repeat a write is the user's decision. */
export const retryOfReads: RetryOptions = {
  // The one more is for the replay after a 401.
  limit: RETRIES + 1,
  methods: ['get', 'head'],
  statusCodes: PASSING_STATUSES,
  afterStatusCodes: PASSING_STATUSES,
  maxRetryAfter: LONGEST_WAIT_MS,
  shouldRetry: ({ error, retryCount }) =>
    retryCount > RETRIES || isApiError(error) || /^(Abort|Timeout)Error$/.test(error.name)
      ? false
      : undefined,
};

function waitAskedBy({ headers }: Response): number {
  const after = headers.get('Retry-After') ?? '0';
  return /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
}

/** Whether ky is to ask again, so that this refusal is not yet the call's answer. */
export function willRetry(
  { method, retry }: NormalizedOptions,
  response: Response,
  retryCount: number,
): boolean {
  return (
    Boolean(retry.methods?.includes(method.toLowerCase())) &&
    retryCount < Math.min(RETRIES, retry.limit ?? 0) &&
    PASSING_STATUSES.includes(response.status) &&
    waitAskedBy(response) <= LONGEST_WAIT_MS
  );
}
