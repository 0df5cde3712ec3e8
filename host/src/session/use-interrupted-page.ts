import { useSession } from '@hearthline/shared-auth';
import { useLayoutEffect, useState } from 'react';

interface OpenPage {
  key: string;
  /** Where it was when a step of signing in came between. */
  left?: { address: string; state: unknown };
}

/** Names the open page while a step such as newly required MFA interrupts it, so that it can wait with what was typed. */
export function useInterruptedPage(settled: string | undefined): string | undefined {
  const { status } = useSession();
  const [page, setPage] = useState<OpenPage>();
  const openKey = status === 'signed-in' ? settled : undefined;

  if (openKey && page?.key !== openKey) setPage({ key: openKey });
  else if (page && (status === 'signed-out' || status === 'replaced')) setPage(undefined);
  else if (page && !page.left && status === 'step')
    setPage({ ...page, left: { address: location.href, state: history.state } });

  useLayoutEffect(() => {
    if (!page?.left || page.key !== openKey) return;
    history.replaceState(page.left.state, '', page.left.address);
    setPage({ key: page.key });
  }, [page, openKey]);

  return page?.left && !openKey ? page.key : undefined;
}
