import { queryValue } from './login-address';

/** The key of the mailed link that this page was opened with. */
export function linkKey(): string | undefined {
  return queryValue(location.search, 'key') ?? (history.state as { linkKey?: string } | null)?.linkKey;
}

/** Moves the key from the address to the history entry, where a reload finds it and no onlooker or log does. */
export function hideLinkKey(): void {
  const address = new URL(location.href);
  const state = { linkKey: linkKey() };
  for (const name of [...address.searchParams.keys()]) {
    if (name.toLowerCase() === 'key') address.searchParams.delete(name);
  }
  history.replaceState(state, '', address);
}
