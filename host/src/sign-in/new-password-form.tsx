import {
  changePassword,
  MIN_PASSWORD_LENGTH,
  NewPassword,
  validatePassword,
} from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { Notice, Stack } from '@hearthline/shared-ui/core';
import { useState } from 'react';
import * as v from 'valibot';
import { PasswordField, SubmitButton } from './plain-fields';
import { usePlainForm } from './use-plain-form';

const NewPasswords = v.pipe(
  v.object({
    CurrentPassword: v.optional(v.pipe(v.string(), v.nonEmpty('Current password must be supplied'))),
    Password: NewPassword,
    Confirm: v.pipe(v.string(), v.nonEmpty('Confirm Password must be filled out')),
  }),
  v.forward(
    v.check(({ Password, Confirm }) => Password === Confirm, 'Passwords must match'),
    ['Confirm'],
  ),
);
type NewPasswords = v.InferOutput<typeof NewPasswords>;

export const passwordHeading = (source: string | undefined) =>
  source === 'requireChangePassword'
    ? 'You must change your password to continue'
    : 'Please input your new password';

/** Resolves to the session's next token. */
export async function submitNewPassword({ Password, CurrentPassword }: NewPasswords): Promise<string> {
  return (await callApi(changePassword, { body: { Password, CurrentPassword } })).Token;
}

interface NewPasswordFormProps {
  /** Tells a password manager which entry to update. */
  userName?: string;
  asksForCurrent?: boolean;
  onSubmit: (values: NewPasswords) => Promise<unknown>;
}

export function NewPasswordForm({ userName, asksForCurrent, onSubmit }: NewPasswordFormProps) {
  const [isRejected, setRejected] = useState(false);
  const form = usePlainForm(
    NewPasswords,
    async (values) => {
      const isWrong = await callApi(validatePassword, { body: { Password: values.Password } });
      setRejected(isWrong);
      if (!isWrong) await onSubmit(values);
    },
    'Password',
  );
  const refusal = form.refusal ?? (isRejected ? 'Failure' : undefined);
  return (
    <form {...form.props}>
      {userName && <input hidden readOnly name="username" autoComplete="username" value={userName} />}
      <Stack gap="4">
        {refusal && <Notice status="error">{refusal}</Notice>}
        {asksForCurrent && (
          <PasswordField
            form={form}
            name="CurrentPassword"
            label="Current password"
            autoComplete="current-password"
          />
        )}
        <PasswordField
          form={form}
          name="Password"
          label="New password"
          hint={`At least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`}
          autoComplete="new-password"
          autoFocus={!asksForCurrent}
        />
        <PasswordField form={form} name="Confirm" label="Confirm password" autoComplete="new-password" />
        <SubmitButton form={form}>Submit</SubmitButton>
      </Stack>
    </form>
  );
}
