import type { Call } from '@hearthline/shared-api';
import { addressOf, type AnyInput, callApi } from './call-api';
import { scopeSignal } from './session-store';
import { readNote } from './tab-notes';

type Read = Pick<Call, 'method' | 'path'>;

/** After this long, a page that has yet to show asks anew. */
const KEEP_MS = 10_000;

interface Ahead {
  startedAt: number;
  scope: AbortSignal;
  /** Gone once a page has taken it. */
  answer?: Promise<unknown>;
  data?: unknown;
}

const started = new Map<string, Ahead>();

/** The same for two inputs that make the same request, whatever the order of their fields. */
function keyOf(call: Read, input: AnyInput): string {
  const url = addressOf(call, input);
  url.searchParams.sort();
  return `${call.method} ${url} ${JSON.stringify(Object.entries(input.body ?? {}).sort())}`;
}

function find(call: Read, input: AnyInput): Ahead | undefined {
  const ahead = started.size > 0 ? started.get(keyOf(call, input)) : undefined;
  return ahead && !ahead.scope.aborted && Date.now() - ahead.startedAt < KEEP_MS ? ahead : undefined;
}

/**
 * Starts a read before its page is there, for the `useApi` that makes the same request. It never rejects: a failure
 * is that `useApi`'s.
 */
export async function readAhead(call: Read, input: AnyInput): Promise<void> {
  if (find(call, input)) return;
  const load = callApi as (call: object, input: AnyInput) => Promise<unknown>;
  const answer = load({ ...call, response: 'json' }, { ...input, isRead: true });
  const ahead: Ahead = { startedAt: Date.now(), scope: scopeSignal(), answer };
  started.set(keyOf(call, input), ahead);
  ahead.data = await answer.catch(() => undefined);
}

export const forgetReadsAhead = (): void => started.clear();

/** What has arrived already, for a page's first drawing. */
export const dataAhead = (call: Read, input: AnyInput): unknown => find(call, input)?.data;

/** Each answer is given once, and not at all when a stream has told of a change since it was asked for. */
export function takeAnswerAhead(call: Read, input: AnyInput): Promise<unknown> | undefined {
  const ahead = find(call, input);
  if (!ahead?.answer) return undefined;
  const { answer, startedAt } = ahead;
  ahead.answer = undefined;
  return Number(readNote('event-at')) >= startedAt ? undefined : answer;
}
