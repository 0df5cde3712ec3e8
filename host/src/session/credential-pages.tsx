import { adoptToken, useActiveSession } from '@hearthline/shared-auth';
import { Page, Section, toast } from '@hearthline/shared-ui';
import { useLocation, useNavigate } from 'react-router-dom';
import { queryValue } from '../sign-in/login-address';
import { MfaSetup } from '../sign-in/mfa-setup';
import { NewPasswordForm, passwordHeading, submitNewPassword } from '../sign-in/new-password-form';
import { usePageTitle } from '../use-page-title';

function useFinish(message: string) {
  const navigate = useNavigate();
  return async (token: string) => {
    await adoptToken(token);
    toast.success(message);
    await navigate('/', { replace: true });
  };
}

export function ChangePasswordPage() {
  usePageTitle('Change Password');
  const { user } = useActiveSession();
  const source = queryValue(useLocation().search, 'source');
  const finish = useFinish('Your password has been changed.');
  return (
    <Page narrow title="Change Password" purpose="Changing it logs you out on every other device.">
      <Section title={passwordHeading(source)} maxW="lg">
        <NewPasswordForm
          asksForCurrent
          userName={user.unique_name}
          onSubmit={async (values) => finish(await submitNewPassword(values))}
        />
      </Section>
    </Page>
  );
}

export function MfaSetupPage() {
  usePageTitle('MFA Setup');
  const finish = useFinish('MFA is on. You will be asked for a code when you log in.');
  return (
    <Page
      narrow
      title="MFA Setup"
      purpose="With a code from your phone, a stolen password is not enough to log in as you."
    >
      <Section title="Authenticator app" maxW="lg">
        <MfaSetup onDone={finish} />
      </Section>
    </Page>
  );
}
