import { EXTEND_AUTH_HEADER, IDLE_HEADER } from '@hearthline/shared-api';
import ky from 'ky';
import { refreshToken } from './cookie-calls';
import { portalOrigin } from './portal-origin';
import { getSession, holderOf, scopeSignal } from './session-store';
import { idleSeconds } from './session-times';
import { followOtherTabs, forgetSession, takeToken } from './take-token';

const currentToken = () => holderOf(getSession())?.token;

async function sendOnce(request: Request, scope: AbortSignal) {
  followOtherTabs();
  scope.throwIfAborted();
  const token = currentToken();
  const headers = new Headers(request.headers);
  headers.set(IDLE_HEADER, String(Math.floor(idleSeconds())));
  if (token) headers.set('Authorization', `Bearer ${token}`);
  const response = await fetch(
    new Request(request, { headers, signal: AbortSignal.any([request.signal, scope]) }),
  );

  followOtherTabs();
  scope.throwIfAborted();
  // A late answer to an earlier token says nothing about the present one.
  const isCurrent = token !== undefined && token === currentToken();
  const renewed = response.headers.get(EXTEND_AUTH_HEADER);
  if (renewed && isCurrent) takeToken(renewed);
  return { response, isCurrent };
}

/** The server refuses a token before it reads a request, so the one replay after a 401 cannot double a send. */
async function fetchInSession(request: Request, scope: AbortSignal): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  if (origin !== portalOrigin()) return fetch(request);

  const first = await sendOnce(request.clone(), scope);
  // There, a 401 is about the password or token in the body.
  const isSignIn = /^\/api\/auth\//i.test(pathname);
  if (first.response.status !== 401 || isSignIn || !currentToken()) return first.response;

  if (first.isCurrent) await refreshToken();
  if (getSession().status === 'signed-out') return first.response;
  const second = await sendOnce(request, scope);
  if (second.response.status === 401 && second.isCurrent) forgetSession('timeout');
  return second.response;
}

/** ky with the user's token. It never retries: repeating a send is the caller's decision. */
export const client = ky.create({
  retry: 0,
  timeout: 120_000,
  fetch: (request) => fetchInSession(request as Request, scopeSignal()),
});
