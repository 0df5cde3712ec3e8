import { createContext, use, useLayoutEffect } from 'react';
import type { Part } from './parts';

/** Where remotes' style sheets go, when that is not the document's head. */
export const SheetRoot = createContext<ShadowRoot | undefined>(undefined);

/** Each sheet's element, in the order of arrival, which is the order of the imports. */
const arrived = new Map<string, HTMLStyleElement>();
const listeners = new Set<() => void>();

// A remote's sheets arrive in the head, switched off. They are kept out of the page until a part needs them.
function collect(): void {
  const elements = document.head.querySelectorAll<HTMLStyleElement>('style[data-sheet][media="not all"]');
  for (const element of elements) {
    arrived.set(element.dataset.sheet ?? '', element);
    element.remove();
  }
  if (elements.length > 0) for (const listener of listeners) listener();
}

const observer = new MutationObserver(collect);

/** Applies a part's style sheets for as long as it shows, those of its later chunks too. */
export function useStyleSheets({ build, sheets }: Part): void {
  const root = use(SheetRoot) ?? document.head;

  useLayoutEffect(() => {
    if (!sheets?.length) return;
    const wanted = new Set(sheets.map((id) => `${build.container}/${id}`));
    const applied = new Map<string, HTMLStyleElement>();
    function apply() {
      for (const [id, { textContent }] of arrived) {
        if (wanted.delete(id)) applied.set(id, root.appendChild(document.createElement('style')));
        // In development a sheet arrives again with each save.
        const element = applied.get(id);
        if (element && element.textContent !== textContent) element.textContent = textContent;
      }
    }
    observer.observe(document.head, { childList: true });
    collect();
    apply();
    listeners.add(apply);
    return () => {
      listeners.delete(apply);
      for (const element of applied.values()) element.remove();
    };
  }, [build, sheets, root]);
}
