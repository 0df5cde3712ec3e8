/**
 * Where a path under /aspx, with its query, is on the older site. Any other path has no address, so a link
 * can lead nowhere else. A token that the link brought is dropped: it could be someone else's.
 */
export function legacyAddress(legacyUrl: string, path: string, token?: string): string | undefined {
  if (!/^\/aspx(?=$|[/?#])/i.test(path)) return undefined;
  const root = new URL(`${legacyUrl}/aspx/`).pathname.toLowerCase();
  const url = new URL(legacyUrl + path);
  if (!`${url.pathname.toLowerCase()}/`.startsWith(root)) return undefined;
  // Pair by pair, so that the older site gets its query as it was written.
  const pairs = url.search
    .slice(1)
    .split('&')
    .filter((pair) => pair && [...new URLSearchParams(pair).keys()][0]?.toLowerCase() !== 'token');
  url.search = [...(token ? [`token=${encodeURIComponent(token)}`] : []), ...pairs].join('&');
  return url.href;
}
