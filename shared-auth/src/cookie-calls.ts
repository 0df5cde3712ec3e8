import type { Call } from '@hearthline/shared-api';
import { endSession, IDLE_HEADER, requestToken } from '@hearthline/shared-api/identity';
import { refusalOf, unreachable } from './api-error';
import { isEmbedded, portalOrigin } from './portal-origin';
import { getSession, scopeSignal } from './session-store';
import { idleSeconds } from './session-times';
import { followOtherTabs, forgetSession, takeToken } from './take-token';

// These two go round the client, which needs the first to answer a 401 and would abort the second.
function post(call: Call, init: RequestInit): Promise<Response> {
  return fetch(new Request(portalOrigin() + call.path, { method: 'POST', ...init }));
}

async function tradeCookie(): Promise<void> {
  // An embedded page has no cookie: its token is renewed by the server's header alone.
  if (isEmbedded()) return forgetSession('timeout');
  const scope = scopeSignal();
  const response = await post(requestToken, {
    headers: { 'Content-Type': 'application/json', [IDLE_HEADER]: String(Math.floor(idleSeconds())) },
    body: JSON.stringify({ grant_type: 'refresh_token' }),
    signal: AbortSignal.timeout(15_000),
  }).catch(() => Promise.reject(unreachable()));
  // A server in trouble has not said that the session is over.
  if (response.status === 429 || response.status >= 500) throw await refusalOf(response);
  const answer = response.ok ? ((await response.json()) as { Access_Token: string }) : undefined;

  followOtherTabs();
  if (scope.aborted || getSession().status === 'signed-out') return;
  // Should it be for another account, that was chosen elsewhere.
  if (answer) takeToken(answer.Access_Token, 'another-tab');
  else forgetSession('timeout');
}

let refreshing: Promise<void> | undefined;

/** Trades the refresh cookie for a token, or ends the session. It rejects when the server gives no verdict. */
export function refreshToken(): Promise<void> {
  return (refreshing ??= tradeCookie().finally(() => (refreshing = undefined)));
}

/** It never fails: the browser forgets the token even when the server cannot be told. */
export async function endSessionOnServer(token: string | undefined, isTimeout: boolean): Promise<void> {
  await post(endSession, {
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      // The server then spares a session whose user is at work in an embedded page.
      ...(isTimeout && { [IDLE_HEADER]: String(Math.floor(idleSeconds())) }),
    },
    keepalive: true,
    signal: AbortSignal.timeout(5000),
  }).catch(() => undefined);
}
