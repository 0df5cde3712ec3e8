import { getSession, signOut } from '@hearthline/shared-auth';

const KEY = 'hearthline-provider-logout';

/** Keeps, for every tab, where a SAML session's identity provider ends its own. The server has checked the address. */
export function rememberLogoutUrl(sessionId: string, url: string): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ sessionId, url }));
  } catch {
    // The logout then ends on the login page.
  }
}

function logoutUrlOf(sid: string): string | undefined {
  try {
    const { sessionId, url } = JSON.parse(localStorage.getItem(KEY) ?? '{}') as Record<string, string>;
    return sessionId === sid ? url : undefined;
  } catch {
    return undefined;
  }
}

/** Logs out here and then at the identity provider, which would otherwise let the next person straight in. */
export async function logOut(): Promise<void> {
  const session = getSession();
  const url = 'user' in session && logoutUrlOf(session.user.sid);
  await signOut();
  if (url) location.assign(url);
}
