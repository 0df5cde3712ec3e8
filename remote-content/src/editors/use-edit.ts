import type { ContentDraft } from '@hearthline/shared-api/content';
import { useLayoutEffect, useRef } from 'react';

/** Changes some fields of one channel. A function is given that channel as it is by then. */
export type Edit = <Part extends keyof ContentDraft>(
  part: Part,
  change: Partial<ContentDraft[Part]> | ((now: ContentDraft[Part]) => Partial<ContentDraft[Part]>),
) => void;

export interface EditorProps {
  value: ContentDraft;
  edit: Edit;
  errors: Record<string, string | undefined>;
  disabled?: boolean;
  withoutAnswers?: boolean;
}

/** Edits the newest value, so that a file which took a while to read undoes nothing typed meanwhile. */
export function useEdit(value: ContentDraft, onChange: (value: ContentDraft) => void): Edit {
  const latest = useRef<{ value: ContentDraft; onChange: typeof onChange }>(undefined);
  useLayoutEffect(() => {
    latest.current = { value, onChange };
    return () => (latest.current = undefined);
  });

  return (part, change) => {
    const now = latest.current;
    if (!now) return;
    const fields = typeof change === 'function' ? change(now.value[part]) : change;
    now.value = { ...now.value, [part]: { ...now.value[part], ...fields } };
    now.onChange(now.value);
  };
}
