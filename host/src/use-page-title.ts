import { isEmbedded } from '@hearthline/shared-auth';
import { useLayoutEffect } from 'react';

/** A layout effect, so that a page which sets a more exact title in an ordinary effect has the last word. */
export function usePageTitle(page: string): void {
  useLayoutEffect(() => {
    if (!isEmbedded()) document.title = `${page} | Hearthline`;
  }, [page]);
}
