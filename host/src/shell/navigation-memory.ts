import { getSession, useActiveSession } from '@hearthline/shared-auth';
import { useCallback, useState } from 'react';
import * as v from 'valibot';

const Memory = v.object({
  /** The path of the item that was last open, and the session that it was open in. */
  item: v.optional(v.object({ path: v.string(), sessionId: v.string() })),
  /** The headings that the user has folded. */
  folded: v.optional(v.array(v.string()), []),
});
type Memory = v.InferOutput<typeof Memory>;

const keyOf = (userId: string) => `hearthline.navigation.${userId}`;
const TAB_KEY = 'hearthline.navigation.used';

// A browser may refuse storage, and the navigation works without.
function read(userId: string): Memory {
  try {
    return v.parse(Memory, JSON.parse(localStorage.getItem(keyOf(userId)) ?? '{}'));
  } catch {
    return { folded: [] };
  }
}

function write(userId: string, change: Partial<Memory>): void {
  try {
    localStorage.setItem(keyOf(userId), JSON.stringify({ ...read(userId), ...change }));
    sessionStorage.setItem(TAB_KEY, 'true');
  } catch {
    // See above.
  }
}

/** What this browser remembers of this user's navigation. Staff share computers, so it is kept by user. */
export function useNavigationMemory() {
  const userId = useActiveSession().user.nameid;
  const [memory, setMemory] = useState(() => read(userId));
  const remember = useCallback(
    (change: Partial<Memory>) => {
      write(userId, change);
      setMemory((former) => ({ ...former, ...change }));
    },
    [userId],
  );
  return [memory, remember] as const;
}

/**
 * Where someone who is still signed in left off, when they open the portal afresh in a new tab. A new
 * sign-in, a link from elsewhere and a tab that is in use all go to the start path.
 */
export function pathToResume(): string | undefined {
  const session = getSession();
  if (session.status !== 'signed-in' || document.referrer) return undefined;
  const { item } = read(session.user.nameid);
  return item?.sessionId === session.user.sid && !sessionStorage.getItem(TAB_KEY) ? item.path : undefined;
}
