import { useEffect } from 'react';
import type { RouteObject } from 'react-router-dom';
import { announceAddress } from '../sign-in/address';
import { PUBLIC_PAGES } from '../sign-in/public-pages';

function LeaveRouter() {
  useEffect(announceAddress, []);
  return null;
}

/** A link to a public page hands it over to the session guard, which shows it. */
export const publicRoutes = (): RouteObject[] =>
  Object.keys(PUBLIC_PAGES).map((path) => ({ path, element: <LeaveRouter /> }));
