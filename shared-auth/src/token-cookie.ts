import { isEmbedded } from './portal-origin';

// Cookies ignore the port, so the name carries it: two portals on one machine keep their own sessions.
const name = () => `hearthline_token${location.port && `_${location.port}`}`;

export function readToken(): string | undefined {
  if (isEmbedded()) return undefined;
  const prefix = `${name()}=`;
  const cookie = document.cookie.split('; ').find((entry) => entry.startsWith(prefix));
  return cookie?.slice(prefix.length) || undefined;
}

export function writeToken(token: string | undefined): void {
  if (isEmbedded()) return;
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  document.cookie = `${name()}=${token ?? ''}; Path=/; SameSite=Strict${secure}${token ? '' : '; Max-Age=0'}`;
}
