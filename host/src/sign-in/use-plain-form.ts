import { isApiError } from '@hearthline/shared-auth';
import { type SyntheticEvent, useRef, useState } from 'react';
import * as v from 'valibot';

export type PlainForm = ReturnType<typeof usePlainForm>;

export const refusalText = (error: unknown) => (isApiError(error) ? error.message : 'Something went wrong');

/**
 * A form of the sign-in pages, which do without the form library. The inputs hold their own values, so that
 * whatever a password manager puts there is what is sent.
 */
export function usePlainForm<Values>(
  schema: v.GenericSchema<unknown, Values>,
  send: (values: Values) => Promise<unknown>,
  /** Gets the focus after a refusal that names no field. */
  retryAt: string,
) {
  const element = useRef<HTMLFormElement>(null);
  const [problems, setProblems] = useState<Record<string, string | undefined>>({});
  const [refusal, setRefusal] = useState<string>();
  const [isSubmitting, setSubmitting] = useState(false);

  const input = (name: string) => element.current?.querySelector<HTMLInputElement>(`input[name="${name}"]`);

  function focus(name: string) {
    input(name)?.focus();
    input(name)?.select();
  }

  /** Shows those that have a field, and says whether there were any. */
  function showProblems(byName: Record<string, string[] | undefined>): boolean {
    const found = Object.entries(byName).filter(([name]) => input(name));
    setRefusal(undefined);
    setProblems(Object.fromEntries(found.map(([name, messages]) => [name, messages?.[0]])));
    if (found[0]) focus(found[0][0]);
    return found.length > 0;
  }

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSubmitting || !element.current) return;
    const inputs = [...element.current.querySelectorAll('input')];
    const values = inputs.map(({ name, type, value, checked }) => [
      name,
      type === 'checkbox' ? checked : value,
    ]);
    const result = v.safeParse(schema, Object.fromEntries(values));
    showProblems((result.issues && v.flatten(result.issues).nested) ?? {});
    if (!result.success) return;

    setSubmitting(true);
    try {
      await send(result.output);
    } catch (error) {
      if (showProblems((isApiError(error) && error.body.ModelState) || {})) return;
      setRefusal(refusalText(error));
      focus(retryAt);
    } finally {
      setSubmitting(false);
    }
  }

  return {
    props: { ref: element, method: 'post', noValidate: true, onSubmit: submit },
    input,
    problems,
    refusal,
    isSubmitting,
    showProblems,
    clearProblem: (name: string) => setProblems((all) => ({ ...all, [name]: undefined })),
  };
}
