// An account switch reloads every tab. Storage tells of their unsaved work, since a frozen tab can answer no question.
import { isEmbedded } from './portal-origin';
import { getSession, holderOf } from './session-store';

const PREFIX = 'hearthline-unsaved-';
const ownKeys = new Set<string>();

const userPrefix = () => `${PREFIX}${holderOf(getSession())?.user.nameid}-`;

/** Without storage, a switch does not ask. */
function withStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return isEmbedded() ? undefined : work(localStorage);
  } catch {
    return undefined;
  }
}

/** Tells the other tabs that this page has unsaved changes, until the function that it returns is called. */
export function announceUnsavedWork(): () => void {
  const key = userPrefix() + Math.random().toString(36).slice(2);
  const write = () => withStorage((storage) => storage.setItem(key, document.title.split(' | ')[0] ?? ''));
  const erase = () => withStorage((storage) => storage.removeItem(key));
  ownKeys.add(key);
  write();
  addEventListener('pageshow', write);
  addEventListener('pagehide', erase);
  return () => {
    removeEventListener('pageshow', write);
    removeEventListener('pagehide', erase);
    ownKeys.delete(key);
    erase();
  };
}

const keysOfOtherTabs = (storage: Storage) =>
  Object.keys(storage).filter((key) => key.startsWith(userPrefix()) && !ownKeys.has(key));

/** The titles of the pages with unsaved changes in this user's other tabs. */
export const unsavedWorkElsewhere = (): string[] =>
  withStorage((storage) => [...new Set(keysOfOtherTabs(storage).map((key) => storage.getItem(key) ?? ''))]) ??
  [];

/** Once the user has given it up. A tab that crashed has not taken its own note back. */
export const forgetUnsavedWorkElsewhere = () =>
  void withStorage((storage) => keysOfOtherTabs(storage).forEach((key) => storage.removeItem(key)));
