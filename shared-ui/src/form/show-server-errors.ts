import { isApiError } from '@hearthline/shared-auth';
import type { FieldPath, FieldValues, UseFormReturn } from 'react-hook-form';
import { toast } from '../feedback/toasts';

/**
 * Puts a refusal's `ModelState` on the fields that it names, and toasts whatever has no field. A key matches by
 * its last part (`0.FirstName` is `FirstName`), unless `fieldFor` names another field for that part.
 */
export function showServerErrors<Values extends FieldValues>(
  form: Pick<UseFormReturn<Values>, 'getValues' | 'setError'>,
  error: unknown,
  fieldFor: Record<string, FieldPath<Values>> = {},
): void {
  const problems = Object.entries((isApiError(error) && error.body.ModelState) || {});
  if (problems.length === 0) return toast.error(error);

  let shouldFocus = true;
  for (const [key, messages] of problems) {
    const part = key.split('.').at(-1) ?? key;
    const name = fieldFor[part] ?? (part as FieldPath<Values>);
    const message = messages.join(' ');
    if (name in form.getValues()) {
      form.setError(name, { type: 'server', message }, { shouldFocus });
      shouldFocus = false;
    } else toast.error(message);
  }
}
