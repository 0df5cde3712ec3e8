const PARAMETER = 'pins';
const KEY = 'hearthline-pin-link';

/** A browser may deny its storage, which must cost no more than the link. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | null {
  try {
    return work(sessionStorage);
  } catch {
    return null;
  }
}

/** Moves a link's pins from the address to the tab's storage, where they outlast sign-in and any redirect. */
export function keepPinLink(): void {
  const address = new URL(location.href);
  const text = address.searchParams.get(PARAMETER);
  if (text === null) return;
  withStorage((storage) => storage.setItem(KEY, text));
  address.searchParams.delete(PARAMETER);
  history.replaceState(history.state, '', address);
}

export const keptPinLink = () => withStorage((storage) => storage.getItem(KEY));

export const forgetPinLink = () => void withStorage((storage) => storage.removeItem(KEY));
