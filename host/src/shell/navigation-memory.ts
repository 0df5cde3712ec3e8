import { getSession } from '@hearthline/shared-auth';
import * as v from 'valibot';

/** The entry that was last open, and the session that it was open in. */
const Visit = v.object({ path: v.string(), sessionId: v.string() });
type Visit = v.InferOutput<typeof Visit>;

/** Staff share computers, so it is kept by user. */
const keyOf = (userId: string) => `hearthline.navigation.${userId}`;
const TAB_KEY = 'hearthline.navigation.used';

// A browser may refuse storage, and the navigation works without.
export function lastEntry(userId: string): Visit | undefined {
  try {
    return v.parse(v.object({ item: Visit }), JSON.parse(localStorage.getItem(keyOf(userId)) ?? '{}')).item;
  } catch {
    return undefined;
  }
}

export function rememberEntry(userId: string, item: Visit): void {
  try {
    localStorage.setItem(keyOf(userId), JSON.stringify({ item }));
    sessionStorage.setItem(TAB_KEY, 'true');
  } catch {
    // See above.
  }
}

/**
 * Where someone who is still signed in left off, when they open the portal afresh in a new tab. A new
 * sign-in, a link from elsewhere and a tab that is in use all go to the start path.
 */
export function pathToResume(): string | undefined {
  const session = getSession();
  if (session.status !== 'signed-in' || document.referrer) return undefined;
  const item = lastEntry(session.user.nameid);
  return item?.sessionId === session.user.sid && !sessionStorage.getItem(TAB_KEY) ? item.path : undefined;
}
