import createCache from '@emotion/cache';
import { CacheProvider } from '@emotion/react';
import { portalOrigin } from '@hearthline/shared-auth';
import { ShadowUiProvider } from '@hearthline/shared-ui/shadow';
import { type ComponentType, type ReactNode, useEffect } from 'react';
import { keepFocus } from '../keep-focus';
import { SheetRoot } from '../remotes/style-sheets';

/** `isNested` is for a React root inside another that has the theme, and so the toasts and the care of the focus. */
export type Theme = ComponentType<{ children: ReactNode; isNested?: boolean }>;

/** A link that is copied or opened in a new tab must lead to the portal. A plain click stays with the router. */
function pointAtPortal({ target }: Event): void {
  const link = target instanceof Element ? target.closest('a[href^="/"]') : null;
  link?.setAttribute('href', new URL(link.getAttribute('href') ?? '', portalOrigin()).href);
}

/** A shadow root inside `parent`, with an element to render into and the provider that keeps styles inside. */
export function createSurface(parent: HTMLElement): { element: HTMLElement; Theme: Theme } {
  const host = document.createElement('div');
  parent.replaceChildren(host);
  const root = host.attachShadow({ mode: 'open' });
  const cache = createCache({
    key: 'hearthline',
    container: root.appendChild(document.createElement('div')),
  });
  for (const type of ['pointerover', 'focusin']) root.addEventListener(type, pointAtPortal);

  const Theme: Theme = ({ children, isNested }) => {
    useEffect(() => (isNested ? undefined : keepFocus(root)), [isNested]);
    return (
      <CacheProvider value={cache}>
        <SheetRoot value={root}>
          <ShadowUiProvider root={root} withoutToasts={isNested}>
            {children}
          </ShadowUiProvider>
        </SheetRoot>
      </CacheProvider>
    );
  };
  return { element: root.appendChild(document.createElement('div')), Theme };
}
