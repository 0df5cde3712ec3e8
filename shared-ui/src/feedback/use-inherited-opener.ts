import { useLayoutEffect, useRef } from 'react';

/** The opener of a dialog that is closing in this very render. */
let handedOver: HTMLElement | null = null;

/** What has the focus, or for a menu the button that opened it. */
function focusedControl(): HTMLElement | null {
  const focused = document.activeElement;
  const menuButton = focused?.closest('[role=menu]')?.getAttribute('aria-labelledby');
  if (menuButton) return document.getElementById(menuButton);
  return focused instanceof HTMLElement && focused.tabIndex >= 0 ? focused : null;
}

/**
 * A dialog that takes another's place has no opener of its own to give the focus back to. For such a dialog this
 * finds what opened the first one, and for any other nothing.
 */
export function useInheritedOpener(isOpen: boolean): () => HTMLElement | null {
  const inherited = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isOpen) return;
    inherited.current = handedOver;
    const opener = handedOver ?? focusedControl();
    return () => {
      handedOver = opener;
      queueMicrotask(() => (handedOver = null));
    };
  }, [isOpen]);
  return () => (inherited.current?.isConnected ? inherited.current : null);
}
