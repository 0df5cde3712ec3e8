import type { Call } from '@hearthline/shared-api';
import { EXTEND_AUTH_HEADER, IDLE_HEADER } from '@hearthline/shared-api/identity';
import ky, { type AfterResponseHook, type BeforeErrorHook, type BeforeRequestHook } from 'ky';
import { anySignal } from './any-signal';
import { refusalOf } from './api-error';
import { announceFailure } from './call-failures';
import { refreshToken } from './cookie-calls';
import { portalOrigin } from './portal-origin';
import { retryOfReads, willRetry } from './retry';
import { getSession, holderOf, scopeSignal } from './session-store';
import { idleSeconds } from './session-times';
import { followOtherTabs, forgetSession, takeToken } from './take-token';

/** What the hooks of one request tell each other, in ky's `context`. */
interface Exchange {
  call?: Call;
  /** Only a request to the portal has one. */
  scope?: AbortSignal;
  token?: string;
  isReplay?: boolean;
}

// Safari has it from 17.4 only, and ky calls it too.
AbortSignal.any ??= anySignal;

const currentToken = () => holderOf(getSession())?.token;

const authorize: BeforeRequestHook = (request, { context }) => {
  if (new URL(request.url).origin !== portalOrigin()) return undefined;
  const exchange: Exchange = context;
  const scope = (exchange.scope ??= scopeSignal());
  followOtherTabs();
  scope.throwIfAborted();
  exchange.token = currentToken();
  request.headers.set(IDLE_HEADER, String(Math.floor(idleSeconds())));
  if (exchange.token) request.headers.set('Authorization', `Bearer ${exchange.token}`);
  return new Request(request, { signal: AbortSignal.any([request.signal, scope]) });
};

/** The server refuses a token before it reads a request, so the one replay after a 401 cannot double a send. */
const keepSession: AfterResponseHook = async (request, { context }, response) => {
  const exchange: Exchange = context;
  const { scope, token } = exchange;
  if (!scope) return undefined;
  followOtherTabs();
  scope.throwIfAborted();
  // A late answer to an earlier token says nothing about the present one.
  const isCurrent = token !== undefined && token === currentToken();
  const renewed = response.headers.get(EXTEND_AUTH_HEADER);
  if (renewed && isCurrent) takeToken(renewed);

  // There, a 401 is about the password or token in the body.
  const isSignIn = /^\/api\/auth\//i.test(new URL(request.url).pathname);
  if (response.status !== 401 || isSignIn || !currentToken()) return undefined;
  if (exchange.isReplay) return isCurrent ? forgetSession('timeout') : undefined;
  exchange.isReplay = true;
  if (isCurrent) await refreshToken();
  return getSession().status === 'signed-out' ? undefined : ky.retry({ delay: 0 });
};

const throwRefusal: BeforeErrorHook = async (error, { retryCount }) => {
  const { response, options } = error;
  if (willRetry(options, response, retryCount)) return error;
  const { call }: Exchange = options.context;
  if (call)
    announceFailure({ call, status: response.status, requestId: response.headers.get('X-Request-Id') });
  throw await refusalOf(response);
};

/** ky with the user's token. It retries reads, and a refusal is an `ApiError`. */
export const client = ky.create({
  timeout: 120_000,
  retry: retryOfReads,
  hooks: { beforeRequest: [authorize], afterResponse: [keepSession], beforeError: [throwRefusal] },
});
