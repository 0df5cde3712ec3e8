import type { PortalConfig } from '@hearthline/shared-api';
import type { ComponentType } from 'react';
import { plainPath } from './address';
import { linkKey } from './link-key';

export type LoadPage = () => Promise<ComponentType<{ config: PortalConfig }>>;

/**
 * The pages that show with or without a session, by their path in lower case. They stand outside the router and
 * under the slim theme, and show once it is known whether there is a session. They leave by `enter` or `goTo`.
 */
export const PUBLIC_PAGES: Record<string, LoadPage> = {
  '/activate': async () => (await import('./key-pages')).ActivatePage,
  '/loggedout': async () => (await import('./logged-out-page')).LoggedOutPage,
};

const loadResetLink: LoadPage = async () => (await import('./key-pages')).ResetLinkPage;

export function publicPageHere(): LoadPage | undefined {
  const path = plainPath(location.pathname);
  return path === '/changepassword' && linkKey() ? loadResetLink : PUBLIC_PAGES[path];
}
