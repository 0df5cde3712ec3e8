import { submitMfaPin } from '@hearthline/shared-api/identity';
import { adoptToken, callApi, type Session, signOut, useSession } from '@hearthline/shared-auth';
import { Button, Notice, Stack } from '@hearthline/shared-ui/core';
import { useLayoutEffect } from 'react';
import { CardPage } from './card-page';
import { destinationOf, isStepAddress, passwordSource, stepAddress, withRedirect } from './login-address';
import { MfaSetup } from './mfa-setup';
import { NewPasswordForm, passwordHeading, submitNewPassword } from './new-password-form';
import { CodeField, SubmitButton } from './plain-fields';
import { usePlainForm } from './use-plain-form';

function PinForm() {
  const form = usePlainForm(
    submitMfaPin.body,
    async (body) => adoptToken((await callApi(submitMfaPin, { body })).Token),
    'pin',
  );
  return (
    <form {...form.props}>
      <Stack gap="4">
        {form.refusal && <Notice status="error">{form.refusal}</Notice>}
        <CodeField
          form={form}
          name="pin"
          label="Pin"
          hint="Lost your phone? Your Admin can reset MFA for you."
          autoFocus
        />
        <SubmitButton form={form}>Submit</SubmitButton>
      </Stack>
    </form>
  );
}

function Step({
  step,
  user: { unique_name: userName, ActiveAccountName },
}: Extract<Session, { status: 'step' }>) {
  useLayoutEffect(() => {
    const showAddress = () => history.replaceState(null, '', stepAddress(location, step, userName));
    showAddress();
    addEventListener('popstate', showAddress);
    return () => removeEventListener('popstate', showAddress);
  }, [step, userName]);
  // Whichever tab takes the last step, each goes on from /login to where it was heading.
  useLayoutEffect(
    () => () => {
      if (isStepAddress(location))
        history.replaceState(null, '', withRedirect('/login', destinationOf(location)));
    },
    [],
  );

  function backToLogin() {
    // The page that she was heading for would lead into this account, and so to its setup, again.
    if (step === 'MfaSetup') history.replaceState(null, '', '/login');
    void signOut();
  }

  const footer = (
    <Button variant="ghost" onClick={backToLogin}>
      Back to login
    </Button>
  );
  if (step === 'Mfa') {
    const description = `Open your authenticator app and type the six digits that it shows for ${userName}.`;
    return (
      <CardPage title="MFA" heading="Enter your secret code" {...{ description, footer }}>
        <PinForm />
      </CardPage>
    );
  }
  if (step === 'MfaSetup') {
    const description = `${ActiveAccountName} asks for a code from your phone each time you log in.`;
    return (
      <CardPage title="MFA Setup" heading="Set up MFA to continue" {...{ description, footer }}>
        <MfaSetup onDone={adoptToken} />
      </CardPage>
    );
  }
  const heading = passwordHeading(passwordSource(location));
  return (
    <CardPage title="Change Password" description={`For ${userName}`} {...{ heading, footer }}>
      <NewPasswordForm
        userName={userName}
        onSubmit={async (values) => adoptToken(await submitNewPassword(values))}
      />
    </CardPage>
  );
}

/** The step of signing in that the session owes, whatever address was asked for. */
export function StepPage() {
  const session = useSession();
  return session.status === 'step' && <Step {...session} />;
}
