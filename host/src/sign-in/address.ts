import { useSyncExternalStore } from 'react';

const CHANGED = 'hearthline-address';

/** Tells the pages that stand outside the router to look at the address again. */
export const announceAddress = () => void dispatchEvent(new Event(CHANGED));

/** Goes to a path of the portal from a page outside the router, in place of the present one. */
export function goTo(path: string): void {
  history.replaceState(null, '', path);
  announceAddress();
}

function subscribe(onChange: () => void) {
  for (const type of [CHANGED, 'popstate']) addEventListener(type, onChange);
  return () => {
    for (const type of [CHANGED, 'popstate']) removeEventListener(type, onChange);
  };
}

/** In lower case and without a trailing slash, as paths are compared. */
export const plainPath = (pathname: string) => pathname.toLowerCase().replace(/(.)\/$/, '$1');

export const useAddress = (): string => useSyncExternalStore(subscribe, () => location.href);
