import { Credentials, requestPasswordReset } from '@hearthline/shared-api/identity';
import { callApi, signIn } from '@hearthline/shared-auth';
import { useState } from 'react';
import * as v from 'valibot';
import { ownerOfLeftPage } from './left-page';
import { destinationOf } from './login-address';
import { saveUserName } from './saved-user-name';
import { refusalText, usePlainForm } from './use-plain-form';

const { userName: UserName, password: Password } = Credentials.entries;
const Login = v.object({ username: UserName, password: Password, isSaved: v.boolean() });

const MAIL_SENT = 'An email has been sent with instructions on how to reset your password';

export function useLoginForm() {
  const [reset, setReset] = useState<{ status: 'success' | 'error'; text: string } | 'asking'>();
  const form = usePlainForm(
    Login,
    async ({ username, password, isSaved }) => {
      setReset(undefined);
      const owner = ownerOfLeftPage(destinationOf(location));
      const AccountId = owner?.unique_name === username.toLowerCase() ? owner.AccountId : undefined;
      await signIn({ userName: username, password, AccountId });
      // Only now, since what is refused may be a password typed into the wrong field.
      saveUserName(isSaved ? username : '');
    },
    'password',
  );

  async function askForReset() {
    if (reset === 'asking') return;
    const name = v.safeParse(UserName, form.input('username')?.value);
    form.showProblems(name.success ? {} : { username: [name.issues[0].message] });
    setReset(name.success ? 'asking' : undefined);
    if (!name.success) return;
    await callApi(requestPasswordReset, { body: { UserName: name.output } }).then(
      () => setReset({ status: 'success', text: MAIL_SENT }),
      (error: unknown) => setReset({ status: 'error', text: refusalText(error) }),
    );
  }

  function fill(name: string, secret: string) {
    const [userName, password] = [form.input('username'), form.input('password')];
    if (!userName || !password) return;
    userName.value = name;
    password.value = secret;
    form.showProblems({});
    password.form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  const refusal = form.refusal && ({ status: 'error', text: form.refusal } as const);
  return { ...form, outcome: refusal || (reset === 'asking' ? undefined : reset), askForReset, fill };
}
