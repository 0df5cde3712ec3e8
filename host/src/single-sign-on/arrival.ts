import { isApiError } from '@hearthline/shared-auth';
import { goTo } from '../sign-in/address';
import { loginAddress, queryValue } from '../sign-in/login-address';

/** A value of the query that this page was opened with, which `public-pages` has moved to the history entry. */
export function arrivedWith(name: string): string | undefined {
  return queryValue((history.state as { query?: string } | null)?.query ?? '', name) || undefined;
}

export const hasStatus = (error: unknown, ...statuses: number[]) =>
  isApiError(error) && statuses.includes(error.status);

/** For someone whose token was refused. */
export function turnAway(redirectTo?: string): undefined {
  const search = redirectTo ? `?${new URLSearchParams({ redirectTo })}` : '';
  goTo(loginAddress({ pathname: '/login', search, hash: '' }, 'bad-token'));
}

/** Leaves for the login page on a 403, and passes any other failure on. */
export function turnAwayIfForbidden(error: unknown): undefined {
  if (!hasStatus(error, 403)) throw error;
  turnAway();
}
