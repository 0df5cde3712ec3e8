import { isApiError } from '@hearthline/shared-auth';
import { messageOf } from '../feedback/toasts';

export interface WriteFailure<Copy = unknown> {
  /**
   * - `in-doubt`: no verdict came, so it may have been saved.
   * - `stale`: somebody else saved first, and `current` is their copy.
   * - `conflict`: any other 409, such as a name that is taken or a question to answer first.
   * - `refused`: nothing was saved, for another cause.
   */
  kind: 'in-doubt' | 'stale' | 'conflict' | 'refused';
  message: string;
  /** What is wrong with each field, by its path. The index of a body's first element is left out. */
  fields: Record<string, string>;
  current?: Copy;
  /** The whole of the server's refusal. */
  body: Record<string, unknown>;
  status?: number;
  error: unknown;
}

function kindOf(status: number | undefined, current: unknown): WriteFailure['kind'] {
  if (status === 0 || (status ?? 0) >= 500) return 'in-doubt';
  if (status !== 409) return 'refused';
  return current ? 'stale' : 'conflict';
}

export function failureOf<Copy>(error: unknown): WriteFailure<Copy> {
  const { status, body } = isApiError(error) ? error : {};
  const current = body?.Current as Copy | undefined;
  const fields = Object.entries(body?.ModelState ?? {})
    .map(([path, messages]) => [path.replace(/^0(\.|$)/, ''), messages.join(' ')])
    .filter(([path]) => path);
  return {
    kind: kindOf(status, current),
    message: messageOf(error),
    fields: Object.fromEntries(fields),
    current,
    body: body ?? {},
    status,
    error,
  };
}
