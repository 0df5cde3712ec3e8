import { useEffect, useRef } from 'react';
import type { MessageForm } from './use-message-form';

const FIRST_PROBLEM = '[aria-invalid=true], fieldset[data-invalid] input, [role=alert]';

/** The ref of a form without steps. Each refusal leads to its first problem, which may be out of view. */
export function useFirstProblem({ refusals }: MessageForm) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const first = refusals > 0 ? root.current?.querySelector<HTMLElement>(FIRST_PROBLEM) : null;
    first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: 'center' });
  }, [refusals]);
  return root;
}
