// An address names a page but not its account. This tab remembers whose page it showed when the session ended.
const KEY = 'hearthline-left-page';

interface Owner {
  unique_name: string;
  AccountId: number;
}

export function rememberLeftPage({ unique_name, AccountId }: Owner): void {
  const path = location.pathname + location.search + location.hash;
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ path, unique_name, AccountId }));
  } catch {
    // The next sign-in then opens the user's first account.
  }
}

/** Whose page this path was, if it is the one that the last session left. */
export function ownerOfLeftPage(path: string | undefined): Owner | undefined {
  try {
    const left = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Owner & { path?: string };
    return path && left.path === path ? left : undefined;
  } catch {
    return undefined;
  }
}
