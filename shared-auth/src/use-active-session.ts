import { useRef } from 'react';
import { type ActiveSession, useSession } from './session-store';

/** The signed-in user and their account, for anything shown behind the session guard. */
export function useActiveSession(): ActiveSession {
  const session = useSession();
  // A page can render once more between a logout and its removal.
  const last = useRef<ActiveSession>(undefined);
  if (session.status === 'signed-in') last.current = session;
  if (!last.current) throw new Error('useActiveSession is for pages behind the session guard.');
  return last.current;
}
