import { finishSamlSignIn, type PortalConfig, startSamlSignIn } from '@hearthline/shared-api/identity';
import { callApi } from '@hearthline/shared-auth';
import { Notice, Stack } from '@hearthline/shared-ui/core';
import { CardPage } from '../sign-in/card-page';
import { enter } from '../sign-in/enter';
import { useLazy } from '../sign-in/lazy-page';
import { withRedirect } from '../sign-in/login-address';
import { PlainField, SubmitButton } from '../sign-in/plain-fields';
import { sameOriginPath } from '../sign-in/same-origin-path';
import { refusalText, usePlainForm } from '../sign-in/use-plain-form';
import { arrivedWith } from './arrival';
import { Failure, LOGIN_FAILED, Passing, WayOut } from './cards';
import { rememberLogoutUrl } from './provider-logout';

const NAME_KEY = 'hearthline-sign-in-name';

function savedName(): string | undefined {
  try {
    return localStorage.getItem(NAME_KEY) ?? undefined;
  } catch {
    return undefined;
  }
}

async function goToProvider({ Community }: { Community: string }): Promise<void> {
  const RedirectTo = sameOriginPath(arrivedWith('redirectTo'));
  const { Url } = await callApi(startSamlSignIn, { body: { Community, RedirectTo } });
  try {
    localStorage.setItem(NAME_KEY, Community);
  } catch {
    // It is typed again next time.
  }
  location.replace(Url);
}

function NameForm({ demoName }: { demoName?: string }) {
  const form = usePlainForm(startSamlSignIn.body, goToProvider, 'Community');
  return (
    <CardPage
      heading="Single sign-on"
      description="Log in with the account that you use for the rest of your work."
      footer={
        <WayOut href={withRedirect('/login', arrivedWith('redirectTo'))}>Log in with a password</WayOut>
      }
    >
      {form.refusal && <Notice status="error">{form.refusal}</Notice>}
      <form {...form.props}>
        <Stack gap="4">
          <PlainField
            form={form}
            name="Community"
            label="Your community's sign-in name"
            hint={
              demoName
                ? `In the demo, try ${demoName}.`
                : 'Your Admin knows it. This browser will remember it.'
            }
            defaultValue={savedName()}
            autoFocus
          />
          <SubmitButton form={form}>Continue</SubmitButton>
        </Stack>
      </form>
    </CardPage>
  );
}

const followLink = () => goToProvider({ Community: arrivedWith('community') ?? '' });

function Leaving() {
  return <Passing heading="Opening your sign-in page" work={useLazy(followLink)} />;
}

async function finish(): Promise<void> {
  const body = { LogoutUrl: arrivedWith('logoutUrl') };
  const { Token, SessionId, LogoutUrl, RedirectTo } = await callApi(finishSamlSignIn, { body });
  rememberLogoutUrl(SessionId, LogoutUrl);
  await enter(Token, RedirectTo);
}

/** Trying again needs a query: the bare address would keep this history entry, and the refusal in it. */
function Refused({ message }: { message?: string }) {
  return (
    <Failure heading={LOGIN_FAILED} message={message} onRetry={() => location.assign('/auth-saml?start')} />
  );
}

function Returning() {
  const { hasFailed, error } = useLazy(finish);
  return hasFailed ? <Refused message={refusalText(error)} /> : <CardPage heading="Logging in" isBusy />;
}

/** Both ends of a SAML sign-in: where it starts, and where the identity provider's answer leads. */
export function SamlPage({ config }: { config: PortalConfig }) {
  const loggedIn = arrivedWith('loggedIn');
  const message = arrivedWith('message');
  if (loggedIn?.toLowerCase() === 'true') return <Returning />;
  if (loggedIn || message) return <Refused message={message} />;
  return arrivedWith('community') ? (
    <Leaving />
  ) : (
    <NameForm demoName={config.demo?.singleSignOn?.signInName} />
  );
}
