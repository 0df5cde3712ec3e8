import { getUserInfo, requestToken, selectAccount } from '@hearthline/shared-api/identity';
import { callApi } from './call-api';
import { endSessionOnServer, refreshToken } from './cookie-calls';
import {
  getSession,
  holderOf,
  scopeSignal,
  sessionStore,
  setSession,
  type SignOutReason,
} from './session-store';
import { IDLE_LIMIT_SECONDS, idleSeconds, markActivity, secondsToExpiry } from './session-times';
import { decodeUser } from './session-user';
import { readNote } from './tab-notes';
import { followOtherTabs, forgetSession, takeStoredToken, takeToken } from './take-token';
import { readToken } from './token-cookie';

let newestLoad: Promise<void> | undefined;
let isInfoCurrent = false;

/** What is on screen stays while it loads, and when it fails. */
function loadInfo(): void {
  isInfoCurrent = false;
  const scope = scopeSignal();
  const isWanted = () => load === newestLoad && !scope.aborted;
  const load: Promise<void> = callApi(getUserInfo).then(
    (info) => {
      const session = getSession();
      if (!isWanted() || (session.status !== 'loading' && session.status !== 'signed-in')) return;
      isInfoCurrent = true;
      setSession({ status: 'signed-in', token: session.token, user: session.user, info });
    },
    (error: Error) => {
      const session = getSession();
      if (isWanted() && session.status === 'loading') setSession({ ...session, error });
    },
  );
  newestLoad = load;
}

// Wherever a token comes from, what it stands for may have changed with it.
sessionStore.subscribe((session, before) => {
  if (session.status !== 'loading' && session.status !== 'signed-in') return;
  if (session.token !== holderOf(before)?.token) loadInfo();
});

async function infoLoaded(): Promise<void> {
  for (let awaited; awaited !== newestLoad;) await (awaited = newestLoad);
}

export function reloadInfoIfStale(): void {
  if (!isInfoCurrent) loadInfo();
}

/** Makes a new token the session's in every tab, and loads its account's information. */
export async function adoptToken(token: string): Promise<void> {
  const isHeld = holderOf(getSession())?.token === token;
  markActivity();
  takeToken(token);
  if (isHeld && getSession().status !== 'step') loadInfo();
  await infoLoaded();
}

/** Takes up the session that the browser has stored, if any. The host calls it at start, and to retry. */
export async function restoreSession(): Promise<void> {
  const token = readToken();
  // Every logout removes this note, so a refresh cookie that the server could not be told to end is not used.
  const wasInUse = readNote('last-input') !== undefined && idleSeconds() < IDLE_LIMIT_SECONDS;
  if (!token && !wasInUse) return;

  // Opening a page is input. Whether it comes too late is the server's to say.
  markActivity();
  setSession({ status: 'restoring' });
  const user = token ? decodeUser(token) : undefined;
  if (!token || (user && secondsToExpiry(user) <= 0)) await refreshToken().catch(() => undefined);
  if (getSession().status === 'restoring') {
    if (readToken()) takeStoredToken();
    else setSession({ status: 'signed-out' });
  }
  await infoLoaded();
}

export async function signIn(credentials: {
  userName: string;
  password: string;
  AccountId?: number;
}): Promise<void> {
  const { Access_Token } = await callApi(requestToken, { body: { grant_type: 'password', ...credentials } });
  await adoptToken(Access_Token);
}

/** Afterwards the session of every tab is `replaced`. */
export async function switchAccount(accountId: number): Promise<void> {
  const { Token } = await callApi(selectAccount, { body: { AccountId: accountId } });
  await adoptToken(Token);
}

export async function signOut(reason: SignOutReason = 'logout'): Promise<void> {
  const scope = scopeSignal();
  const ended = endSessionOnServer(holderOf(getSession())?.token, reason === 'timeout');
  // An unattended screen is cleared without waiting for the network.
  if (reason === 'timeout') forgetSession(reason);
  await ended;
  if (reason === 'timeout') return;
  followOtherTabs();
  // Someone may have signed in meanwhile. A poll that met the ended session has only got the reason wrong.
  if (!scope.aborted || !holderOf(getSession())) forgetSession(reason);
}
