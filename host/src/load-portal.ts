import { getSession } from '@hearthline/shared-auth';

/** The router, the full theme and the federation runtime stay out of the sign-in page's download. */
const importPortal = () => import(/* webpackChunkName: "portal" */ './portal/portal');

let firstPage: Promise<unknown> | undefined;

/** With a session, the page's data and code start before anything is drawn. A failure shows when they are asked for again. */
export function startFirstPage(): void {
  if (getSession().status !== 'loading') return;
  firstPage = import(/* webpackChunkName: "first-page" */ './first-page')
    .then(({ prepareFirstPage }) => prepareFirstPage(importPortal))
    .catch(() => undefined);
}

export async function loadPortal() {
  const [{ Portal }] = await Promise.all([importPortal(), firstPage]);
  return Portal;
}
