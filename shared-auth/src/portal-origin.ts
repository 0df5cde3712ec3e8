let embeddedFrom: string | undefined;

/** For a page of another site: calls go to this portal, and the token is kept in memory alone. */
export function embedFrom(origin: string): void {
  embeddedFrom = origin;
}

export const isEmbedded = (): boolean => embeddedFrom !== undefined;

/** Where the portal is. Use it in place of `location.origin`, which in an embedded page is the other site's. */
export const portalOrigin = (): string => embeddedFrom ?? location.origin;
