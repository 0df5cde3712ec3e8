import type { SignOutReason } from '@hearthline/shared-auth';
import { sameOriginPath } from './same-origin-path';

/** Query keys ignore case. */
export function queryValue(search: string, key: string): string | undefined {
  return [...new URLSearchParams(search)].find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

export function withRedirect(path: string, redirectTo: string | null | undefined): string {
  const target = sameOriginPath(redirectTo);
  return target ? `${path}?${new URLSearchParams({ redirectTo: target })}` : path;
}

/** Where someone who is not signed in belongs, given where they are and why they were signed out. */
export function loginAddress(
  { pathname, search, hash }: Pick<Location, 'pathname' | 'search' | 'hash'>,
  reason?: SignOutReason,
): string {
  const isLogin = /^\/login\/?$/i.test(pathname);
  const query = new URLSearchParams(isLogin ? search : '');
  if (!isLogin && !/^\/(403|404|500)?$/.test(pathname)) query.set('redirectTo', pathname + search + hash);
  if (reason) query.set('reason', reason);
  const text = query.toString();
  return text ? `/login?${text}` : '/login';
}

export function noticeFor(reason: string | undefined): string | undefined {
  if (!reason) return undefined;
  if (reason === 'timeout') return 'Your session has expired. Please log in again.';
  return reason === 'bad-token' ? 'Something went wrong. Please log in again.' : 'You have been logged out';
}
