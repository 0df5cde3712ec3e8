import type { PortalConfig } from '@hearthline/shared-api/identity';
import type { ComponentType } from 'react';
import { plainPath } from './address';
import { linkKey } from './link-key';

export type LoadPage = () => Promise<ComponentType<{ config: PortalConfig }>>;

const SINGLE_SIGN_ON = [
  '/auth-saml',
  '/ds',
  '/iconredirect',
  '/link-account',
  '/link-partner',
  '/engagements',
] as const;
export type SingleSignOnPath = (typeof SINGLE_SIGN_ON)[number];

/** The query may hold a token, so it moves from the address to the history entry before anything is fetched. */
const arriveAt =
  (path: SingleSignOnPath): LoadPage =>
  async () => {
    if (location.search) history.replaceState({ query: location.search }, '', location.pathname);
    return (await import('../single-sign-on/pages')).PAGES[path];
  };

/**
 * The pages that show with or without a session, by their path in lower case. They stand outside the router and
 * under the slim theme, and show once it is known whether there is a session. They leave by `enter` or `goTo`.
 */
export const PUBLIC_PAGES: Record<string, LoadPage> = {
  '/activate': async () => (await import('./key-pages')).ActivatePage,
  '/loggedout': async () => (await import('./logged-out-page')).LoggedOutPage,
  ...Object.fromEntries(SINGLE_SIGN_ON.map((path) => [path, arriveAt(path)])),
};

const loadResetLink: LoadPage = async () => (await import('./key-pages')).ResetLinkPage;

export function publicPageHere(): LoadPage | undefined {
  const path = plainPath(location.pathname);
  return path === '/changepassword' && linkKey() ? loadResetLink : PUBLIC_PAGES[path];
}
