import { type RefObject, useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';
import { STAND_IN } from '../keep-focus';

/**
 * Keeps the focus on the page's heading, which a screen reader then reads, until anything else takes it. The
 * heading may come late, or be drawn anew once the page has its data. Answers what ends this.
 */
function holdHeading(main: HTMLElement): () => void {
  let held = main;
  const observer = new MutationObserver(follow);

  function follow() {
    const isHeld = document.activeElement === (held.isConnected ? held : document.body);
    if (!isHeld) return observer.disconnect();
    held = main.querySelector('h1') ?? main;
    held.tabIndex = -1;
    held.focus({ preventScroll: true });
  }

  main.focus({ preventScroll: true });
  observer.observe(main, { childList: true, subtree: true });
  follow();
  return () => observer.disconnect();
}

/** A new page starts at its top, for the eye and for the keyboard, unless it has placed the focus itself. */
export function usePageStart(main: RefObject<HTMLElement | null>): void {
  const { pathname } = useLocation();
  const shown = useRef(pathname);
  useEffect(() => {
    if (shown.current === pathname || !main.current) return;
    shown.current = pathname;
    scrollTo(0, 0);
    const isPlaced = main.current.querySelector(`:focus:not(h1, [${STAND_IN}])`);
    if (!isPlaced) return holdHeading(main.current);
  }, [main, pathname]);
}
