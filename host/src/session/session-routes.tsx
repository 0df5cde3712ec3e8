import type { Release } from '@hearthline/platform/release';
import { useEffect } from 'react';
import type { RouteObject } from 'react-router-dom';
import { LoginRoute } from '../portal/login-route';
import { announceAddress } from '../sign-in/address';
import { PUBLIC_PAGES } from '../sign-in/public-pages';
import { AccountPage } from './account-page';
import { ChangePasswordPage, MfaSetupPage } from './credential-pages';

function LeaveRouter() {
  useEffect(announceAddress, []);
  return null;
}

/** A link to a public page hands it over to the session guard, which shows it. /mfa has nothing left to ask. */
export const publicRoutes = (): RouteObject[] => [
  ...Object.keys(PUBLIC_PAGES).map((path) => ({ path, element: <LeaveRouter /> })),
  { path: '/mfa', element: <LoginRoute /> },
];

/** The user's own pages, inside the shell. */
export const sessionRoutes = (release: Release): RouteObject[] => [
  { path: '/changePassword', element: <ChangePasswordPage /> },
  { path: '/mfa-create', element: <MfaSetupPage /> },
  { path: '/account/:id', element: <AccountPage release={release} /> },
];
