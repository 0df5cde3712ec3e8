import { linkWithPartnerPassword } from '@hearthline/shared-api/identity';
import { Notice, Stack } from '@hearthline/shared-ui/core';
import { PasswordField, PlainField, SubmitButton } from '../sign-in/plain-fields';
import { usePlainForm } from '../sign-in/use-plain-form';
import { turnAwayIfForbidden } from './arrival';

interface CredentialsFormProps {
  email: string;
  passwordLabel: string;
  action: string;
  send: (given: { Email: string; Password: string }) => Promise<unknown>;
}

/** The password that proves a link, in either direction. */
export function CredentialsForm({ email, passwordLabel, action, send }: CredentialsFormProps) {
  const form = usePlainForm(
    linkWithPartnerPassword.body,
    (given) => send(given).catch(turnAwayIfForbidden),
    'Password',
  );
  return (
    <form {...form.props}>
      <Stack gap="4">
        {form.refusal && <Notice status="error">{form.refusal}</Notice>}
        <PlainField
          form={form}
          name="Email"
          label="Email"
          value={email}
          readOnly
          bg="bg.muted"
          autoComplete="username"
        />
        <PasswordField
          form={form}
          name="Password"
          label={passwordLabel}
          autoComplete="current-password"
          autoFocus
        />
        <SubmitButton form={form}>{action}</SubmitButton>
      </Stack>
    </form>
  );
}
