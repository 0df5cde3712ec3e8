import type { UserInfo } from '@hearthline/shared-api';
import { create } from 'zustand';
import type { SessionUser } from './session-user';

export type SignOutReason = 'timeout' | 'logout' | 'bad-token';

export interface ActiveSession {
  status: 'signed-in';
  token: string;
  user: SessionUser;
  info: UserInfo;
}

export type Session =
  | { status: 'signed-out'; reason?: SignOutReason }
  /** There is a token, and the account's information is on its way or, with `error`, failed to come. */
  | { status: 'loading'; token: string; user: SessionUser; error?: Error }
  | ActiveSession;

export const sessionStore = create<Session>(() => ({ status: 'signed-out' }));

export const getSession = (): Session => sessionStore.getState();

export function setSession(session: Session): void {
  sessionStore.setState(session, true);
}

/** The session in any state. Pages want `useActiveSession`. */
export const useSession = (): Session => sessionStore();
