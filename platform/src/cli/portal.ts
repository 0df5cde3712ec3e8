import { type Call, type CallInput, type CallResult, ErrorBody } from '@hearthline/shared-api';
import * as v from 'valibot';
import { Failure, messageOf } from './failure';
import type { Terminal } from './terminal';

const ANSWER_WITHIN_MS = 120_000;

const Refusal = v.object({ ...ErrorBody.entries, Problems: v.optional(v.array(v.string())) });

export function portalOrigin(address: string | undefined): string {
  if (!address?.trim())
    throw new Failure('usage', "Set HEARTHLINE_URL to the portal's address, such as http://127.0.0.1:3000.");
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw new Failure('usage', `HEARTHLINE_URL must start with http:// or https://, but is "${address}".`);
}

function tokenOf(env: Terminal['env']): string {
  const token = env.HEARTHLINE_TOKEN?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  const wanted = 'a publish token, or the access token of a user with Releases:Update';
  throw new Failure(
    'token',
    token
      ? `HEARTHLINE_TOKEN has stray characters. It must be ${wanted}.`
      : `Set HEARTHLINE_TOKEN to ${wanted}.`,
  );
}

function failureOf({ status, headers }: Response, body: unknown, origin: string): Failure {
  const location = headers.get('location');
  if (location) return new Failure('usage', `${origin} redirects to ${location}. Correct HEARTHLINE_URL.`);
  if (!v.is(Refusal, body))
    return status === 413
      ? new Failure('refused', `A proxy before ${origin} refused the archive as too large.`)
      : new Failure('unreachable', `${origin} answered ${status}, and not as a Hearthline portal would.`);
  const { Message, ModelState = {}, Problems } = body;
  if (status === 401) return new Failure('token', `The portal does not accept HEARTHLINE_TOKEN. ${Message}`);
  if (status === 403) return new Failure('token', Message);
  if (status >= 500) return new Failure('unreachable', `The portal failed with ${status}. ${Message}`);
  if (status === 409 && Problems)
    return new Failure('gate', 'The gate refused it, and nothing changed:', Problems);
  const details = Object.values(ModelState).flat();
  return new Failure(
    'refused',
    Message,
    details.filter((detail) => !Message.includes(detail)),
  );
}

/** The registry's calls, made with the address and token of the environment. */
export function connect(env: Terminal['env']) {
  const origin = portalOrigin(env.HEARTHLINE_URL);
  const authorization = `Bearer ${tokenOf(env)}`;

  return async function send<C extends Call>(call: C, input: CallInput<C>): Promise<CallResult<C>> {
    const { params = {}, body } = input as { params?: Record<string, string>; body?: unknown };
    const path = call.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(params[name] ?? ''));
    const type = body instanceof Blob ? 'application/gzip' : 'application/json';
    let response: Response;
    let text: string;
    try {
      response = await fetch(origin + path, {
        method: call.method,
        headers: { authorization, ...(body !== undefined && { 'content-type': type }) },
        body: body instanceof Blob ? body : JSON.stringify(body),
        // The token goes to the address that was given, and to no other.
        redirect: 'manual',
        signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
      });
      text = await response.text();
    } catch (error) {
      const cause = (error as { cause?: NodeJS.ErrnoException }).cause;
      const reason = cause?.message || cause?.code || messageOf(error);
      throw new Failure('unreachable', `The portal at ${origin} could not be reached: ${reason}.`);
    }

    const answer = v.parse(v.fallback(v.pipe(v.string(), v.parseJson()), undefined), text);
    const isExpected =
      typeof call.response === 'object' ? v.is(call.response, answer) : response.status === 204;
    if (!response.ok || !isExpected) throw failureOf(response, answer, origin);
    return answer as CallResult<C>;
  };
}
