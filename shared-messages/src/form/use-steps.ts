import { toast } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { MessageForm } from './use-message-form';

export const STEPS = ['General Info', 'Distribution List', 'Select Content'];

/** The step that shows a field. */
export function stepOf(path: string): number {
  if (/^(GroupIds|ProfileIds)/.test(path)) return 1;
  return /^(Channels|Voice|SMS|Email|SurveyResponses)/.test(path) ? 2 : 0;
}

/** The step on show. Each refusal lists its problems under `heading`, and turns to the first of them. */
export function useSteps({ problems, refusals }: MessageForm, heading: string, first = 0) {
  const [step, setStep] = useState(first);
  const [seen, setSeen] = useState(refusals);
  const top = useRef<HTMLDivElement>(null);
  if (refusals !== seen) {
    setSeen(refusals);
    setStep(Math.min(STEPS.length - 1, ...Object.keys(problems).map(stepOf)));
  }

  function goToTop() {
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: 'start' });
  }
  const listProblems = useEffectEvent(() => {
    goToTop();
    // A toast renders at once, which React allows only after its effects.
    queueMicrotask(() => toast.error([heading, ...new Set(Object.values(problems))].join('\n• ')));
  });
  useEffect(() => {
    if (refusals > 0) listProblems();
  }, [refusals]);

  return {
    step,
    setStep,
    /** For a button that is far down the page, or is about to go. */
    turnTo(next: number) {
      setStep(next);
      goToTop();
    },
    /** The props of the element around the steps. */
    frame: { ref: top, tabIndex: -1, outline: 'none', scrollMarginTop: '100vh' },
  };
}

export type Steps = ReturnType<typeof useSteps>;
