/** The path, query and hash of an address on this portal, or nothing for any other text. */
export function sameOriginPath(text: string | null | undefined): string | undefined {
  if (!text?.startsWith('/')) return undefined;
  try {
    // Parsed as the browser would, since it drops tabs and reads a backslash as a slash.
    const { origin, pathname, search, hash } = new URL(text, location.origin);
    return origin === location.origin && !pathname.startsWith('//') ? pathname + search + hash : undefined;
  } catch {
    return undefined;
  }
}
