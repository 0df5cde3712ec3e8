import { embedFrom, getSession, watchSession } from '@hearthline/shared-auth';
import { createRoot, type Root } from 'react-dom/client';
import { borrowSession } from './borrow-session';
import { EmbeddedPage } from './embedded-page';
import { createSurface } from './surface';

/** Defines `<hearthline-page path="…">` in another site's page. */
export function startEmbed(portalOrigin: string, handedOver?: string): void {
  embedFrom(portalOrigin);
  watchSession();
  const sessionAsked = borrowSession(handedOver);
  // They may have signed in to the portal in another tab.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && getSession().status === 'signed-out') void borrowSession();
  });

  class HearthlinePage extends HTMLElement {
    static observedAttributes = ['path'];
    #root?: Root;

    connectedCallback() {
      if (this.#root) return;
      const surface = createSurface(this);
      this.#root = createRoot(surface.element);
      const path = this.getAttribute('path') ?? '/';
      this.#root.render(<EmbeddedPage path={path} Theme={surface.Theme} sessionAsked={sessionAsked} />);
    }

    disconnectedCallback() {
      this.#root?.unmount();
      this.#root = undefined;
      this.replaceChildren();
    }

    attributeChangedCallback() {
      if (!this.#root) return;
      this.disconnectedCallback();
      this.connectedCallback();
    }
  }
  customElements.define('hearthline-page', HearthlinePage);
}
