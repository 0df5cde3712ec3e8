import type { Call, CallInput, CallResult } from '@hearthline/shared-api';
import { isApiError, unreachable } from './api-error';
import { client } from './client';
import { portalOrigin } from './portal-origin';
import { scopeSignal } from './session-store';

export interface RequestOptions {
  signal?: AbortSignal;
  /** The same key makes a repeated send harmless. */
  idempotencyKey?: string;
  /** Says that a POST changes nothing, so that it is retried as a GET is. */
  isRead?: boolean;
  /** Takes a download's lines as they arrive, in place of the file. */
  onLine?: (line: string) => void;
}

export interface AnyInput extends RequestOptions {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

export function addressOf(call: Pick<Call, 'path'>, { params = {}, query = {} }: AnyInput): URL {
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params[name])));
  const url = new URL(path, portalOrigin());
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== '') url.searchParams.set(name, String(value));
  }
  return url;
}

type Arguments<C extends Call> =
  Record<string, never> extends CallInput<C>
    ? [input?: CallInput<C> & RequestOptions]
    : [input: CallInput<C> & RequestOptions];

async function readLines(body: ReadableStream<Uint8Array>, onLine: (line: string) => void) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let unfinished = '';
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = decoder.decode(part.value, { stream: true }).split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  }
}

async function send(call: Call, input: AnyInput): Promise<unknown> {
  const response = await client(addressOf(call, input), {
    method: call.method,
    signal: input.signal,
    headers: { 'Idempotency-Key': input.idempotencyKey },
    context: { call },
    ...(input.isRead && { retry: { methods: ['post'] } }),
    ...(call.body === 'file' ? { body: input.body as Blob } : { json: input.body }),
  });
  if (!call.response) return undefined;
  if (input.onLine && response.body) return readLines(response.body, input.onLine);
  return call.response === 'file' ? response.blob() : response.json();
}

/**
 * Makes one call of shared-api. It rejects with an `ApiError`, or with the abort's reason. A logout or an
 * account switch aborts it too, and its answer is then never seen.
 */
export async function callApi<C extends Call>(call: C, ...[given]: Arguments<C>): Promise<CallResult<C>> {
  const input: AnyInput = given ?? {};
  const scope = scopeSignal();
  const result = await send(call, input).catch((error: unknown) => {
    if (isApiError(error) && error.status === 401) throw error;
    scope.throwIfAborted();
    throw isApiError(error) || input.signal?.aborted ? error : unreachable();
  });
  scope.throwIfAborted();
  return result as CallResult<C>;
}
