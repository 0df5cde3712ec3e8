const TOKEN_PART = /^#hearthline_token=([\w-]+)&?/;

export const SIGN_IN_PATH = '/embed/sign-in';

/** The token rides in the fragment, which no server sees, before whatever fragment the address had. */
export function withToken(address: URL, token: string): string {
  const own = address.hash.slice(1);
  return `${address.href.replace(/#.*/s, '')}#hearthline_token=${token}${own && `&${own}`}`;
}

/** The token that this page was opened with, which then leaves its address. */
export function takeTokenFromAddress(): string | undefined {
  const [part, token] = TOKEN_PART.exec(location.hash) ?? [];
  if (!part) return undefined;
  const own = location.hash.slice(part.length);
  history.replaceState(history.state, '', location.pathname + location.search + (own && `#${own}`));
  return token;
}
