import { endSession, getUserInfo, requestToken } from '@hearthline/shared-api';
import { callApi } from './call-api';
import { getSession, setSession, type SignOutReason } from './session-store';
import { decodeUser, type SessionUser } from './session-user';
import { readToken, writeToken } from './token-cookie';

function forgetSession(reason: SignOutReason): void {
  writeToken(undefined);
  setSession({ status: 'signed-out', reason });
}

/** Makes a token the session's, and loads its account's information. */
export async function adoptToken(token: string): Promise<void> {
  let user: SessionUser;
  try {
    user = decodeUser(token);
  } catch {
    return forgetSession('bad-token');
  }
  writeToken(token);
  setSession({ status: 'loading', token, user });

  const isStillCurrent = () => {
    const session = getSession();
    return session.status === 'loading' && session.token === token;
  };
  try {
    const info = await callApi(getUserInfo);
    if (isStillCurrent()) setSession({ status: 'signed-in', token, user, info });
  } catch (error) {
    if (isStillCurrent()) setSession({ status: 'loading', token, user, error: error as Error });
  }
}

/** Takes up the session that the browser has stored, if any. The host calls it at start, and to retry. */
export async function restoreSession(): Promise<void> {
  const token = readToken();
  if (token) await adoptToken(token);
}

export async function signIn(credentials: { userName: string; password: string }): Promise<void> {
  const { Access_Token } = await callApi(requestToken, { body: { grant_type: 'password', ...credentials } });
  await adoptToken(Access_Token);
}

export async function signOut(reason: SignOutReason = 'logout'): Promise<void> {
  // The browser forgets the token even when the server cannot be told.
  await callApi(endSession, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  forgetSession(reason);
}
