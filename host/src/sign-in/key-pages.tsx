import { activateUser, signInWithResetKey, validateActivationKey } from '@hearthline/shared-api/identity';
import { callApi, isApiError } from '@hearthline/shared-auth';
import { Button, HStack, Notice } from '@hearthline/shared-ui/core';
import { CardPage } from './card-page';
import { enter, enterAt } from './enter';
import { useLazy } from './lazy-page';
import { hideLinkKey, linkKey } from './link-key';
import { FORGOT_PASSWORD, queryValue } from './login-address';
import { NewPasswordForm } from './new-password-form';
import { refusalText } from './use-plain-form';

function KeyError({ text, onRetry }: { text: string; onRetry?: () => void }) {
  return (
    <CardPage heading={onRetry ? 'This link could not be checked' : 'This link does not work'}>
      <Notice status="error">{text}</Notice>
      <HStack>
        {onRetry && <Button onClick={onRetry}>Retry</Button>}
        <Button asChild variant={onRetry ? 'outline' : 'solid'}>
          <a href="/login">Go to login</a>
        </Button>
      </HStack>
    </CardPage>
  );
}

function Validating({ hasFailed, error, retry }: ReturnType<typeof useLazy>) {
  if (!hasFailed) return <CardPage heading="Validating" isBusy />;
  const isRefused = isApiError(error) && (error.status === 400 || error.status === 404);
  return <KeyError text={refusalText(error)} onRetry={isRefused ? undefined : retry} />;
}

async function signInByKey(): Promise<void> {
  hideLinkKey();
  const { Token } = await callApi(signInWithResetKey, { query: { resetKey: linkKey() ?? '' } });
  const redirectTo = queryValue(location.search, 'redirectTo');
  await enterAt(
    `/login?${new URLSearchParams({ source: FORGOT_PASSWORD, ...(redirectTo && { redirectTo }) })}`,
    Token,
  );
}

/** The link of a reset mail. Its key starts a session that owes a new password. */
export function ResetLinkPage() {
  return <Validating {...useLazy(signInByKey)} />;
}

async function checkInvitation(): Promise<string> {
  hideLinkKey();
  const key = linkKey() ?? '';
  await callApi(validateActivationKey, { params: { key } });
  return key;
}

export function ActivatePage() {
  const hasKey = Boolean(linkKey());
  const check = useLazy(hasKey ? checkInvitation : undefined);
  const Key = check.part;
  if (!hasKey)
    return <KeyError text="The link has no key. Open it from your invitation, or copy the whole of it." />;
  if (!Key) return <Validating {...check} />;
  return (
    <CardPage
      title="Activate"
      heading="Welcome to Hearthline"
      description="Please set a new password to activate your user account."
    >
      <NewPasswordForm
        onSubmit={async ({ Password, Confirm }) =>
          enter((await callApi(activateUser, { body: { Key, Password, Confirm } })).Token)
        }
      />
    </CardPage>
  );
}
