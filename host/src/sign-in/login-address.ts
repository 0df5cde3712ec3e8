import type { RequiredAction } from '@hearthline/shared-api/identity';
import type { SignOutReason } from '@hearthline/shared-auth';
import { plainPath } from './address';
import { sameOriginPath } from './same-origin-path';

/** Query keys ignore case. */
export function queryValue(search: string, key: string): string | undefined {
  return [...new URLSearchParams(search)].find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

export function withRedirect(path: string, redirectTo: string | null | undefined): string {
  return addressOf(path, { redirectTo: sameOriginPath(redirectTo) });
}

type Address = Pick<Location, 'pathname' | 'search' | 'hash'>;

export const FORGOT_PASSWORD = 'forgotPassword';
const REQUIRED_PASSWORD = 'requireChangePassword';
const REQUIRED_MFA = 'requireMfa';

/** Why a session owes a new password. */
export const passwordSource = ({ search }: Address) =>
  queryValue(search, 'source') === FORGOT_PASSWORD ? FORGOT_PASSWORD : REQUIRED_PASSWORD;

/** Two of the steps share their path with a page of the shell, and the source tells which is meant. */
export function isStepAddress({ pathname, search }: Address): boolean {
  const path = plainPath(pathname);
  const isOwed = [FORGOT_PASSWORD, REQUIRED_PASSWORD, REQUIRED_MFA].includes(
    queryValue(search, 'source') ?? '',
  );
  return path === '/mfa' || (isOwed && (path === '/changepassword' || path === '/mfa-create'));
}

/** The page that someone at this address wants once they are signed in, unless it is the start path. */
export function destinationOf(address: Address): string | undefined {
  const { pathname, search, hash } = address;
  if (plainPath(pathname) === '/login' || isStepAddress(address)) return queryValue(search, 'redirectTo');
  return /^\/(403|404|500)?$/.test(pathname) ? undefined : pathname + search + hash;
}

function addressOf(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Where someone who is not signed in belongs, given where they are and why they were signed out. */
export function loginAddress(address: Address, reason?: SignOutReason): string {
  const isLogin = plainPath(address.pathname) === '/login';
  const query = isLogin
    ? Object.fromEntries(new URLSearchParams(address.search))
    : { redirectTo: destinationOf(address) };
  return addressOf('/login', reason ? { ...query, reason } : query);
}

/** Where someone who owes a step belongs. It carries on what the later steps need. */
export function stepAddress(address: Address, step: RequiredAction, user: string): string {
  const redirectTo = sameOriginPath(destinationOf(address));
  const source = passwordSource(address);
  if (step === 'ChangePassword') return addressOf('/changePassword', { source, user, redirectTo });
  if (step === 'MfaSetup') return addressOf('/mfa-create', { source: REQUIRED_MFA, redirectTo });
  return addressOf('/mfa', { source: source === FORGOT_PASSWORD ? source : undefined, redirectTo });
}

export function noticeFor(reason: string | undefined): string | undefined {
  if (!reason) return undefined;
  if (reason === 'timeout') return 'Your session has expired. Please log in again.';
  return reason === 'bad-token' ? 'Something went wrong. Please log in again.' : 'You have been logged out';
}
