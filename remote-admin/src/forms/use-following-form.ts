import type { UseFormReturn } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent } from 'react';

/** Keeps a form on the newest saved copy, except in the fields that the user has changed. */
export function useFollowingForm<Values extends object, Output>(
  form: UseFormReturn<Values, unknown, Output>,
  saved: NoInfer<Values>,
): void {
  const follow = useEffectEvent(() => {
    const before: Record<string, unknown> = { ...form.formState.defaultValues };
    const edits = Object.entries(form.getValues()).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name]),
    );
    form.reset(saved, { keepErrors: true });
    if (edits.length > 0)
      form.reset({ ...saved, ...Object.fromEntries(edits) }, { keepDefaultValues: true, keepErrors: true });
  });
  const copy = JSON.stringify(saved);
  useEffect(() => follow(), [copy]);
}
