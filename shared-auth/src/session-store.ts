import type { RequiredAction, UserInfo } from '@hearthline/shared-api/identity';
import { create } from 'zustand';
import type { SessionUser } from './session-user';

export type SignOutReason = 'timeout' | 'logout' | 'bad-token';

interface Holder {
  token: string;
  user: SessionUser;
}

export interface ActiveSession extends Holder {
  status: 'signed-in';
  info: UserInfo;
}

export type Session =
  | { status: 'signed-out'; reason?: SignOutReason }
  /** The refresh cookie is being traded for a token. */
  | { status: 'restoring' }
  /** The token is good for this step of signing in, and for nothing else. */
  | (Holder & { status: 'step'; step: RequiredAction })
  /** There is a token, and the account's information is on its way or, with `error`, failed to come. */
  | (Holder & { status: 'loading'; error?: Error })
  | ActiveSession
  /** The browser has gone on to another user or account. This page sends nothing more, and must be loaded anew. */
  | { status: 'replaced'; by: 'this-tab' | 'another-tab' };

export const sessionStore = create<Session>(() => ({ status: 'signed-out' }));

export const getSession = (): Session => sessionStore.getState();

export const holderOf = (session: Session): Holder | undefined => ('token' in session ? session : undefined);

export const scopeOf = (user?: SessionUser) => user && `${user.sid}/${user.AccountId}`;

let scope = new AbortController();

/** Aborts when the session ends, or moves to another account. A page that stays signed in leaves it alone. */
export const scopeSignal = (): AbortSignal => scope.signal;

export function setSession(session: Session): void {
  const staysSignedIn = session.status === 'signed-in' && getSession().status === 'signed-in';
  if (
    session.status === 'replaced' ||
    (!staysSignedIn && scopeOf(holderOf(session)?.user) !== scopeOf(holderOf(getSession())?.user))
  ) {
    const former = scope;
    if (session.status !== 'replaced') scope = new AbortController();
    former.abort(new DOMException('Request aborted', 'AbortError'));
  }
  sessionStore.setState(session, true);
}

/** The session in any state. Pages want `useActiveSession`. */
export const useSession = (): Session => sessionStore();
