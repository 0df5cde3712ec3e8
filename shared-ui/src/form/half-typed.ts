import { useEffect, useEffectEvent } from 'react';
import { type FieldErrors, type FieldValues, get, type ResolverResult, set } from 'react-hook-form';

/** What is wrong with a field's value when it is only half typed. */
type Check = (value: unknown) => string | undefined;

const checksByControl = new WeakMap<object, Map<Check, string>>();

interface MaskedField {
  control: object;
  name: string;
  disabled?: boolean;
}

/** Keeps the form from being saved while this field is shown and half typed, whatever its schema allows. */
export function useHalfTypedCheck({ control, name, disabled }: MaskedField, problemOf: Check): void {
  const latest = useEffectEvent(problemOf);
  useEffect(() => {
    if (disabled) return;
    const checks = checksByControl.get(control) ?? new Map<Check, string>();
    const check: Check = (value) => latest(value);
    checksByControl.set(control, checks.set(check, name));
    return () => void checks.delete(check);
  }, [control, name, disabled]);
}

/** The schema's verdict, with an error for each half-typed field that it let through. */
export function refuseHalfTyped<Values extends FieldValues, Output>(
  control: object,
  values: Values,
  verdict: ResolverResult<Values, Output>,
): ResolverResult<Values, Output> {
  const errors = verdict.errors as FieldErrors<Values>;
  for (const [check, name] of checksByControl.get(control) ?? []) {
    const message = check(get(values, name));
    if (message && !get(errors, name)) set(errors, name, { type: 'half-typed', message });
  }
  return Object.keys(errors).length > 0 ? { values: {}, errors } : verdict;
}
