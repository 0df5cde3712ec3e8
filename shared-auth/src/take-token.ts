import { isEmbedded } from './portal-origin';
import { getSession, holderOf, scopeOf, sessionStore, setSession, type SignOutReason } from './session-store';
import { setClockBy } from './session-times';
import { decodeUser, type SessionUser } from './session-user';
import { readNote, writeNote } from './tab-notes';
import { readToken, writeToken } from './token-cookie';

const ownerOf = ({ nameid, AccountId }: SessionUser) => `${nameid}/${AccountId}`;

/**
 * A page serves one user in one account for as long as it lives. Nothing can tell which account a timer or an
 * awaited handler began under, nor empty what a remote keeps in a module, so another account gets a new page.
 */
let pageOwner: string | undefined;
sessionStore.subscribe((session) => {
  if (session.status === 'signed-in' && !isEmbedded()) pageOwner = ownerOf(session.user);
});

/** The cookie as this tab last saw it. Any other value was put there by another tab. */
let seenToken: string | undefined;

function share(token: string | undefined): void {
  writeToken(token);
  seenToken = readToken();
  // Other tabs hear of storage at once, but not of cookies.
  writeNote('changed-at', Date.now());
}

function hold(token: string, user: SessionUser, by: 'this-tab' | 'another-tab'): void {
  if (pageOwner && pageOwner !== ownerOf(user)) return setSession({ status: 'replaced', by });
  const session = getSession();
  const [step] = [user.RequiredAction ?? []].flat();
  // A link from the partner, opened in another tab, starts a new session for the same user and account.
  const identify = by === 'another-tab' ? ownerOf : scopeOf;
  if (step) setSession({ status: 'step', step, token, user });
  else if (session.status === 'signed-in' && identify(session.user) === identify(user))
    setSession({ ...session, token, user });
  else setSession({ status: 'loading', token, user });
}

/** Ends the session in every tab. It does not tell the server. */
export function forgetSession(reason: SignOutReason | undefined): void {
  if (getSession().status === 'replaced') return;
  writeNote('ended-by', reason);
  writeNote('last-input', undefined);
  share(undefined);
  setSession({ status: 'signed-out', reason });
}

/** Makes a token that the server has just signed the session's, in every tab. */
export function takeToken(token: string, by: 'this-tab' | 'another-tab' = 'this-tab'): void {
  if (getSession().status === 'replaced') return;
  const user = decodeUser(token);
  if (!user) return forgetSession('bad-token');
  setClockBy(user);
  writeNote('ended-by', undefined);
  share(token);
  hold(token, user, by);
}

const endedBy = () => readNote('ended-by') as SignOutReason | undefined;

export function takeStoredToken(): void {
  seenToken = readToken();
  if (!seenToken)
    return holderOf(getSession()) && setSession({ status: 'signed-out', reason: endedBy() ?? 'logout' });
  const user = decodeUser(seenToken);
  if (user) hold(seenToken, user, 'another-tab');
  else forgetSession('bad-token');
}

/** Catches up with the other tabs. Every request does so first, since a frozen tab has heard nothing. */
export function followOtherTabs(): void {
  const session = getSession();
  if (session.status === 'replaced' || session.status === 'restoring') return;
  if (readToken() !== seenToken) return takeStoredToken();
  // A tab can see that the cookie has gone before it gets the note that says why.
  const reason = session.status === 'signed-out' && session.reason === 'logout' && endedBy();
  if (reason && reason !== 'logout') setSession({ status: 'signed-out', reason });
}
