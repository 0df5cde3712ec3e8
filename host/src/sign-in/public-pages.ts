import type { PortalConfig } from '@hearthline/shared-api';
import type { ComponentType } from 'react';
import { plainPath } from './address';

export type LoadPage = () => Promise<ComponentType<{ config: PortalConfig }>>;

/**
 * The pages that show with or without a session, by their path in lower case. They stand outside the router and
 * under the slim theme, and show once it is known whether there is a session. They leave by `enter` or `goTo`.
 */
export const PUBLIC_PAGES: Record<string, LoadPage> = {
  '/loggedout': async () => (await import('./logged-out-page')).LoggedOutPage,
};

export function publicPageHere(): LoadPage | undefined {
  return PUBLIC_PAGES[plainPath(location.pathname)];
}
