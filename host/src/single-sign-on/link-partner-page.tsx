import {
  getCurrentUser,
  getPartnerConfig,
  getPartnerUserToken,
  linkWithPartnerPassword,
  NO_PARTNER_ACCOUNT,
  NO_PARTNER_LINKING,
  type PortalConfig,
} from '@hearthline/shared-api/identity';
import { callApi, useSession } from '@hearthline/shared-auth';
import { Text } from '@hearthline/shared-ui/core';
import { useEffect } from 'react';
import { goTo } from '../sign-in/address';
import { CardPage } from '../sign-in/card-page';
import { useLazy } from '../sign-in/lazy-page';
import { withRedirect } from '../sign-in/login-address';
import { refusalText } from '../sign-in/use-plain-form';
import { arrivedWith, hasStatus, turnAwayIfForbidden } from './arrival';
import { Failure, WayOut } from './cards';
import { CredentialsForm } from './credentials-form';

const FAILED = 'The partner could not be opened';

const wantedPage = () =>
  ['cc', 'ce'].find((page) => page === arrivedWith('page')?.toLowerCase()) ?? 'dashboard';

async function goToPartner(loginUrl: string): Promise<undefined> {
  const url = new URL(loginUrl);
  url.searchParams.set('token', (await callApi(getPartnerUserToken)).Token);
  url.searchParams.set('page', wantedPage());
  location.replace(url);
}

/** Resolves with what stands in the way, unless the page has been left. */
async function open(): Promise<{ refusal: string } | { loginUrl: string; email: string } | undefined> {
  const { FacilityId, LoginUrl, IsLinked } = await callApi(getPartnerConfig);
  if (FacilityId === 0) return { refusal: NO_PARTNER_ACCOUNT };
  if (!LoginUrl) return { refusal: NO_PARTNER_LINKING };
  try {
    if (IsLinked) return await goToPartner(LoginUrl);
  } catch (error) {
    // The partner no longer knows the linked user.
    if (!hasStatus(error, 409)) throw error;
  }
  return { loginUrl: LoginUrl, email: (await callApi(getCurrentUser)).Email };
}

const openOrTurnAway = () => open().catch(turnAwayIfForbidden);

function SignedIn({ demoPassword }: { demoPassword?: string }) {
  const { part, hasFailed, error, retry } = useLazy(openOrTurnAway);
  if (hasFailed) return <Failure heading={FAILED} message={refusalText(error)} onRetry={retry} isSignedIn />;
  if (!part) return <CardPage heading="Opening the partner" isBusy />;
  if ('refusal' in part) return <Failure heading={FAILED} message={part.refusal} isSignedIn />;
  return (
    <CardPage
      heading="Link your partner account"
      description="Enter your password at the care-management partner this once. Hearthline does not keep it."
      footer={<WayOut href="/">Back to Hearthline</WayOut>}
    >
      <CredentialsForm
        email={part.email}
        passwordLabel="Partner password"
        action="Link and continue"
        send={(body) => callApi(linkWithPartnerPassword, { body }).then(() => goToPartner(part.loginUrl))}
      />
      {demoPassword && (
        <Text textStyle="xs" color="fg.muted">
          In the demo, it is {demoPassword}.
        </Text>
      )}
    </CardPage>
  );
}

/** Opens a page of the partner as the signed-in user. */
export function LinkPartnerPage({ config }: { config: PortalConfig }) {
  const isSignedIn = useSession().status === 'signed-in';
  useEffect(() => {
    if (!isSignedIn) goTo(withRedirect('/login', `/link-partner?page=${wantedPage()}`));
  }, [isSignedIn]);
  return isSignedIn && <SignedIn demoPassword={config.demo?.password} />;
}
