import { Credentials } from '@hearthline/shared-api';
import { isApiError, signIn } from '@hearthline/shared-auth';
import { type SyntheticEvent, useRef, useState } from 'react';
import * as v from 'valibot';

type Problems = Partial<Record<keyof typeof Credentials.entries, string>>;

/** The inputs hold their own values, so that whatever a password manager puts there is what is sent. */
export function useLoginForm() {
  const userName = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);
  const submitButton = useRef<HTMLButtonElement>(null);
  const [problems, setProblems] = useState<Problems>({});
  const [refusal, setRefusal] = useState<string>();
  const [isSubmitting, setSubmitting] = useState(false);

  async function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isSubmitting) return;
    setRefusal(undefined);
    const result = v.safeParse(Credentials, {
      userName: userName.current?.value,
      password: password.current?.value,
    });
    const found = result.issues && v.flatten<typeof Credentials>(result.issues).nested;
    setProblems({ userName: found?.userName?.[0], password: found?.password?.[0] });
    if (!result.success) return (found?.userName ? userName : password).current?.focus();

    setSubmitting(true);
    try {
      await signIn(result.output);
    } catch (error) {
      setRefusal(isApiError(error) ? error.message : 'Something went wrong');
      password.current?.focus();
      password.current?.select();
    } finally {
      setSubmitting(false);
    }
  }

  function fill(name: string, secret: string) {
    if (!userName.current || !password.current) return;
    userName.current.value = name;
    password.current.value = secret;
    setProblems({});
    setRefusal(undefined);
    submitButton.current?.focus();
  }

  return {
    refs: { userName, password, submitButton },
    problems,
    refusal,
    isSubmitting,
    submit,
    fill,
    clearProblem: (field: keyof Problems) => setProblems((all) => ({ ...all, [field]: undefined })),
  };
}
