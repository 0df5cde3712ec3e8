import type { Call, CallInput, CallResult } from '@hearthline/shared-api';
import { ApiError, refusalOf } from './api-error';
import { client } from './client';
import { portalOrigin } from './portal-origin';

export interface RequestOptions {
  signal?: AbortSignal;
  /** The same key makes a repeated send harmless. */
  idempotencyKey?: string;
}

interface AnyInput extends RequestOptions {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
}

function addressOf(call: Call, { params = {}, query = {} }: AnyInput): URL {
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

/** Makes one call of shared-api. It rejects with an `ApiError`, or with the abort's reason. */
export async function callApi<C extends Call>(call: C, ...[given]: Arguments<C>): Promise<CallResult<C>> {
  const input: AnyInput = given ?? {};
  const response = await client(addressOf(call, input), {
    method: call.method,
    signal: input.signal,
    headers: { 'Idempotency-Key': input.idempotencyKey },
    throwHttpErrors: false,
    ...(call.body === 'file' ? { body: input.body as Blob } : { json: input.body }),
  }).catch((error: unknown) => {
    if (input.signal?.aborted) throw error;
    throw new ApiError(0, {
      Message: 'The server could not be reached. Check your connection and try again.',
    });
  });
  if (!response.ok) throw await refusalOf(response);
  if (!call.response) return undefined as CallResult<C>;
  return (await (call.response === 'file' ? response.blob() : response.json())) as CallResult<C>;
}
